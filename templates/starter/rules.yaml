# The numbers and formulas of the game, each written once. Change one, and the book and the sheets follow.
target: 9
starting_points: 4
base_health: 8

# A rule that is given something can be used in any formula, as chance_to_succeed(2).
chance_to_succeed:
  given: {score: integer}
  is: chance(2d6 + score >= target)
