name: Brynja
description: A Nord caravan guard who trusts her mail more than her footwork.
scores: {strength: 58, agility: 37, endurance: 53, intelligence: 28, willpower: 42, personality: 33, awareness: 41}
armor_bonus: 4
