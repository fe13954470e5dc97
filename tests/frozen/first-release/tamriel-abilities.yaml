name: Calindor
description: An Altmer scholar, a long way from his library.
scores: {strength: 27, agility: 35, endurance: 32, intelligence: 63, willpower: 54, personality: 43, awareness: 38}
magicka_bonus: 0.5
