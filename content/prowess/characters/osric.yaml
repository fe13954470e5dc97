name: Osric
description: A veteran duelist, stronger now than when he first took up the sword.
scores: {strength: 2, dexterity: 4, endurance: 3, intelligence: -1, perception: 1, charisma: 0}
changes: {strength: 1}
