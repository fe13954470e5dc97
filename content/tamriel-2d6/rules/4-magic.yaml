ranks_for_level:
  given: {level: {type: integer, label: Level number}}
  is: 2 * level
  label: Ranks needed

spell_rounds:
  given: {rate: {type: number, label: Rounds per rank}, ranks: {type: integer, label: Ranks in the school}}
  is: floor(rate * ranks)
  label: Duration
  unit: rounds

fizzle_die: d6
burst_radius: {is: 10, unit: ft}
summoning_range: {is: 25, unit: ft}
summons_at_once: 1

burst_miss:
  given: {effect: {type: integer, label: Full effect}}
  is: effect // 2
  label: Effect on a miss

invention_roll:
  given: {school: {type: integer, label: School's bonus}, mysticism: {type: integer, label: Mysticism bonus}}
  is: base_roll + (school + mysticism) // 2
  label: Roll to create a spell

lock_target:
  given: {ranks: {type: integer, label: Alteration ranks}}
  is: floor(1.5 * ranks)
  label: Target number of a magical lock

first_shout_bonus: {is: 1, signed: true}
great_shout_rank: {is: 6, label: Rank for the mightiest shouts}
lesson_xp: {is: 1000, label: XP for a lesson}
lesson_words: {is: 2, label: Words from a lesson}

words_at_rank:
  given: {rank: {type: integer, label: Thu'um ranks}}
  is: sum(step.words for step in thuum_steps if step.rank <= rank)
  label: Words known
