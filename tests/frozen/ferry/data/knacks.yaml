deep_lungs:
  requires: {is: score.grit >= 3, reads: a stout chest}
  price: 2 * rank + level
  grants: [{to: breath, add: rank * level}]
second_breath:
  restores: 1d4 + level
  benefit: Once a crossing, regain **{{ restores }}** Breath.
old_hand:
  requires: level >= 5
  grants: [{to: "score[v]", each: v in virtues, add: 1}]
