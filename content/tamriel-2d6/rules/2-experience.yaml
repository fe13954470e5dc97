starting_aspect: {is: 1, label: Starting ranks in each aspect}
racial_aspect_ranks: {is: 1, label: Aspect ranks from race}
major_skill_ranks: 2
minor_skill_ranks: 1
minor_skill_count: {is: 5, label: Minor skills of a race}

starting_xp: {is: 4000, label: Starting XP}
highest_starting_aspect: 5
highest_rank: 10
least_award: {is: 10, label: Award for a slight challenge, unit: XP}
greatest_award: {is: 500, label: Award for a near-impossible challenge, unit: XP}

xp_cost:
  given: {rank: {type: integer, label: New rank}}
  is: 100 * rank
  label: XP cost

xp_between:
  given: {old: {type: integer, label: Old rank}, new: {type: integer, label: New rank}}
  is: sum(xp_cost(rank) for rank in old + 1..new)
  label: XP for several ranks
