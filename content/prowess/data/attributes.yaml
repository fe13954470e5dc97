strength:
  description: >
    Sheer muscle: lifting, and handling the heavier weapons, armor and shields. It decides the damage of your
    attacks, and changes your [movement](02-attributes.md#movement).
dexterity:
  description: >
    Speed, nimbleness, balance and a steady hand. Add it to your rolls to hit. It is your
    [Evasion](02-attributes.md#evasion), and counts toward [Initiative](02-attributes.md#initiative) and
    [Prowess](04-prowess.md).
endurance:
  description: >
    Bearing up under wounds and weariness. It counts toward [hit points](02-attributes.md#hit-points) and
    [Prowess](04-prowess.md).
intelligence:
  description: What you know, and your grasp of how things work. Spellcasting often draws on it.
perception:
  description: >
    Keen senses, and a feel for what is around you. It counts toward [Initiative](02-attributes.md#initiative),
    and serves in spellcasting and special attacks.
charisma:
  description: Tact and self-assurance, the tools of plotters and performers.
