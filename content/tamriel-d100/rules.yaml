die: d100
typical_score_low: {is: 35, label: Low end of ordinary scores}
typical_score_high: {is: 45, label: High end of ordinary scores}

characteristic_bonus:
  given: {score: integer}
  is: score // 10
  label: Bonus

favored_count: {is: 2, label: Favored characteristics}
favored_share_of_cost: 75%
favored_cost_step: 5

favored_cost:
  given:
    xp: {type: integer, label: Usual XP cost}
  is: favored_cost_step * floor(xp * favored_share_of_cost / favored_cost_step)

actions_per_round: 3
short_rest_stamina: {is: 1, label: Stamina from a short rest}
exotic_language_cost: 2

fatigue:
  given:
    stamina: {type: integer, label: Current Stamina Points}
  is: max(-stamina, 0)
  label: Levels of fatigue

untrained_modifier: -20
modifier_per_rank: 10
specialization_bonus: {is: 10, signed: true}

skill_target:
  given:
    score: {type: integer, label: Characteristic score}
    modifier: {type: integer, label: Rank modifier}
  is: score + modifier
  label: Target

favored_count_matches_the_model:
  that: all(count(c.favored) == favored_count for c in characters)
  message: favored_count should equal the count of favored in model.yaml

higher_ranks_ask_more:
  each: low in skill_ranks for high in skill_ranks if low.modifier < high.modifier
  that: low.xp_cost < high.xp_cost and low.xp_required <= high.xp_required
  message: "{{ high.name }} should ask for more XP than {{ low.name }}"
