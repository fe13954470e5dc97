# Making a character. The bounds of `scores` in model.yaml mirror base_score and starting_limit.
base_score: -2
starting_limit: {is: 4, signed: true, label: Highest starting score}
starting_points: {is: 21, label: Points to spend}
starting_total:
  is: starting_points + base_score * count(attributes)
  label: Sum of the starting scores
rolled_score: d6 - 2

# The limits of a score in play.
highest_score: {is: 8, signed: true, label: Highest score in play}
fatal_score: -8

base_hit_points: 15
base_movement: 30
feet_per_strength_pair: 5

die: d20

roll_total:
  given:
    rolled: {type: integer, label: Die roll}
    score: {type: integer, label: Attribute score}
    bonus: {type: integer, label: Skill bonuses}
  is: rolled + score + bonus
  label: Total

prowess_sides: {is: 4, label: Sides of a Prowess die}
prowess_die:
  is: dice(1, prowess_sides)
  hidden: true
regain_on: {is: 4, label: Least roll that regains a die}
regain_chance: {is: chance(prowess_die >= regain_on), hidden: true}

rolled_scores_are_allowed:
  that: min(rolled_score) >= base_score and max(rolled_score) <= starting_limit
  message: "{{ rolled_score }} can give a score that no new character may have"
