base_health: 12
half: (score + 1) // 2
third: {remove: true}
