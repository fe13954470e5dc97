name: Marl
level: 2
trade: pilot
scores: {grit: 1, wit: 3}
trinkets: [millstone, shell_cord]
portrait: marl.png
