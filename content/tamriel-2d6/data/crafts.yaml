enchanting:
  skill: enchanting
  workplace: An enchanting table
  description: Binds spells into gear, scrolls, staves and tomes. The skill also tells you what enchantment an item bears.
alchemy:
  skill: alchemy
  workplace: An alchemy lab, and time
  description: Brews potions, poisons and elixirs. The skill also tells you what an ingredient or a potion does.
smithing:
  skill: smithing
  workplace: A forge
  description: Makes weapons, armor and other metalwork. The skill also mends what is damaged or broken.
