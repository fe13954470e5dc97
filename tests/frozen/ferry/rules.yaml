base_breath: 6
fare:
  given: {leagues: {type: integer, min: 1, max: 9}}
  is: leagues * 3 / 2
  type: number
  fraction: true
drift: {is: 4dF, reads: four dice of fate}
haul: 4d6kh3
surge: d6!
catch: successes(3d10, 8..10)
mended: reroll(d4, 1)
knuckle: faces([0, 1], [3, 1])
luck: d%
