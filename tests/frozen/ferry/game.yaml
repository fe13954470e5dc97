format: 1
title: Ferry
was: [The Ferryman]
summary: A game about getting across.
url: https://example.org/ferry/
parts:
  - 1-crossing: The Crossing
print: {size: a5, columns: 1, reference: [charms]}
cards:
  knacks: {size: poker, shows: [requires, restores, benefit, grants]}
handouts: [chart]
