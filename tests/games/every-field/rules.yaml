price:
  given: {level: integer, blessed: boolean}
  is: ceil(level * level / (if blessed then 3 else 2))

charm_blow:
  given: {charm: charms, roll: dice, times: number}
  is: roll + floor(charm.power * times)
