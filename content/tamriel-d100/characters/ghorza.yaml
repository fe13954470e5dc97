name: Ghorza
description: An Orsimer smith who left her stronghold to see what other peoples do with iron.
scores: {strength: 52, endurance: 47, agility: 34, intelligence: 33, willpower: 41, perception: 36, personality: 28, luck: 35}
favored: [strength, endurance]
languages: [orcish]
lucky: [7, 33, 61]
unlucky: [13, 88]
skills:
  - {name: Axes, rank: journeyman, characteristic: strength, specializations: [Battle axes]}
  - {name: Smithing, rank: apprentice, characteristic: strength, specializations: [Armor]}
  - {name: Marching, rank: novice, characteristic: endurance}
total_xp: 2500
