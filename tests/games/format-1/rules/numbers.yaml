base_health: 10
tithe: 10%
third: 1/3
luck: chance(2d6 >= 7)
motto: '"Onward"'
steps: '[1, 2, 3]'
squares: {each: n in steps, is: n * n}

half:
  given: {score: {type: integer, label: A score}}
  is: score // 2

share:
  given: {relic: relics, among: number}
  is: relic.power / among
  type: number

every_virtue_is_lent:
  each: v in virtues
  that: any(v in w.lends for w in wares)
  message: nothing lends {{ v }}
