# Making a character. The bounds of `scores` in model.yaml mirror base_score and starting_limit.
base_score: -2
starting_limit: 4
starting_points: 21
starting_total: starting_points + base_score * count(attributes)
rolled_score: d6 - 2

# The limits of a score in play.
highest_score: 8
fatal_score: -8

base_hit_points: 15
base_movement: 30
movement_step: 5

die: d20

roll_total:
  given:
    rolled: {type: integer, label: Die roll}
    score: {type: integer, label: Attribute score}
    bonus: {type: integer, label: Skill bonuses}
  is: rolled + score + bonus
  label: Total

prowess_sides: 4
prowess_die: dice(1, prowess_sides)
regain_on: 4
regain_chance: chance(prowess_die >= regain_on)

rolled_scores_are_allowed:
  that: min(rolled_score) >= base_score and max(rolled_score) <= starting_limit
  message: "{{ rolled_score }} can give a score that no new character may have"
