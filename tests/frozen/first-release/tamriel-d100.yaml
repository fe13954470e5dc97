name: Llevana
description: A Dunmer antiquarian who reads the warnings on Dwemer doors, and opens them anyway.
scores: {strength: 27, endurance: 33, agility: 38, intelligence: 56, willpower: 48, perception: 42, personality: 37, luck: 29}
favored: [intelligence, willpower]
languages: [dunmeri, dwemeris]
lucky: [3, 27]
unlucky: [44, 72, 99]
skills:
  - {name: Lore, rank: journeyman, characteristic: intelligence, specializations: [Dwemer ruins, Daedric cults]}
  - {name: Warding, rank: apprentice, characteristic: willpower}
  - {name: Climbing, rank: untrained, characteristic: agility}
total_xp: 2500
