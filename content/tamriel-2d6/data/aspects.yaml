warrior:
  description: Strength and skill at arms. It does most for your Health.
  tests: Feats of strength, athletics and battle tactics
  aliases: [The Warrior]
thief:
  description: Deftness and worldly know-how. It sets your Stamina.
  tests: Agility, underworld lore, and stunts that take more skill or nerve than muscle
  aliases: [The Thief]
mage:
  description: Learning, both worldly and arcane. It sets your Magicka.
  tests: Magical lore, general knowledge, and holding out against magic
  aliases: [The Mage]
