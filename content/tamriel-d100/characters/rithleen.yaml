name: Rithleen
description: A Redguard smuggler who has never yet needed her second plan.
scores: {strength: 35, endurance: 36, agility: 49, intelligence: 34, willpower: 30, perception: 43, personality: 44, luck: 46}
favored: [agility, luck]
languages: [yoku]
lucky: [9, 21, 50, 77]
unlucky: [66]
skills:
  - {name: Sneaking, rank: apprentice, characteristic: agility, specializations: [Docks and ships]}
  - {name: Haggling, rank: apprentice, characteristic: personality}
  - {name: Sailing, rank: novice, characteristic: perception}
total_xp: 1500
