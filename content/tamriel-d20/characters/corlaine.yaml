name: Corlaine
description: A young scholar of Alinor, sent abroad until the library has been rebuilt.
race: altmer
variant: a
birthsign: the_apprentice
specialization: magic
favored_attribute: willpower
major_skills: [destruction, alteration, unarmored, alchemy]
armor: [fur_boots]
weapons:
  - {type: staff, material: iron}
spells: [fire_dart, ember_touch, fireball, first_barrier, fire_barrier, open]
tools: {mortar_and_pestle: apprentice, retort: novice}
gear: [Expensive robe, Scorched notebook, Wheat, Mountain flowers, Jar of troll fat]
gold: 120
