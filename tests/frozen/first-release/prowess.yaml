name: Maren
description: A hill guide who would rather climb a wall than look for its gate.
scores: {strength: 1, dexterity: 2, endurance: 2, intelligence: 0, perception: 3, charisma: 1}
