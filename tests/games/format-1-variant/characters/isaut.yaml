health: 18
