name: Ysolde
description: A traveling player with a head full of borrowed lore.
scores: {strength: -2, dexterity: 1, endurance: 0, intelligence: 4, perception: 2, charisma: 4}
