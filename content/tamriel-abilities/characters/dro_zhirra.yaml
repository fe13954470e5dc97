name: Dro'zhirra
description: A Khajiit scout who is usually the first to see trouble, and the first to leave.
scores: {strength: 34, agility: 59, endurance: 36, intelligence: 38, willpower: 29, personality: 42, awareness: 54}
armor_bonus: 1
