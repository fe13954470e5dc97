starting_aspect: 1
racial_aspect_ranks: 1
major_skill_ranks: 2
minor_skill_ranks: 1
minor_skill_count: 5

starting_xp: {is: 4000, label: Starting XP}
highest_starting_aspect: 5
highest_rank: 10
least_award: 10
greatest_award: 500

xp_cost:
  given: {rank: {type: integer, label: New rank}}
  is: 100 * rank
  label: XP cost

xp_between:
  given: {old: {type: integer, label: Old rank}, new: {type: integer, label: New rank}}
  is: sum(xp_cost(rank) for rank in old + 1..new)
  label: XP for several ranks
