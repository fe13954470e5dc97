die: d100
typical_score_low: 35
typical_score_high: 45

characteristic_bonus:
  given: {score: integer}
  is: score // 10
  label: Bonus

favored_share: 75%
favored_step: 5

favored_cost:
  given:
    xp: {type: integer, label: Usual XP cost}
  is: favored_step * floor(xp * favored_share / favored_step)

actions_per_round: 3
short_rest_stamina: 1
exotic_language_cost: 2

fatigue:
  given:
    stamina: {type: integer, label: Current Stamina Points}
  is: max(0 - stamina, 0)
  label: Levels of fatigue

untrained_modifier: -20
modifier_per_rank: 10
specialization_bonus: 10

skill_target:
  given:
    score: {type: integer, label: Characteristic score}
    modifier: {type: integer, label: Rank modifier}
  is: score + modifier
  label: Target

higher_ranks_ask_more:
  each: low in skill_ranks for high in skill_ranks if low.modifier < high.modifier
  that: low.xp_cost < high.xp_cost and low.xp_required <= high.xp_required
  message: "{{ high.name }} should ask for more XP than {{ low.name }}"
