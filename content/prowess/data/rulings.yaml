- name: Points are spent, not summed
  original: One number is both the points to share out and what the finished scores add up to. It cannot be both.
  description: >
    You spend {{ starting_points }} points upward from {{ base_score }}, so the starting scores add up to
    {{ starting_total }}.
- name: Rolled scores are adjusted
  original: A total that is too high or too low must be mended, but not how.
  description: >
    Raise or lower the scores of your choice until they add up to {{ starting_total }}, keeping each between
    {{ base_score }} and {{ calc(expr="signed(starting_limit)") }}.
- name: Meeting the difficulty succeeds
  original: Nothing says what happens when a total equals the Difficulty Score.
  description: The roll succeeds.
- name: Rolls in a fight
  original: Rolls to hit and evasion rolls take a bonus, but their die is not named.
  description: Roll {{ die }}, as for any other task.
- name: Halves round down
  original: Initiative and Prowess are halves, with no rounding given.
  description: Add first, then halve and round down, also below zero.
- name: Movement counts whole pairs
  original: Movement changes by pairs of Strength, and an odd point is not covered.
  description: An odd point changes nothing, above zero or below.
- name: Prowess has a floor
  original: Low scores give a negative number of dice.
  description: Such a character has no Prowess dice.
- name: Regaining Prowess dice
  original: The roll to regain dice speaks of prowess points, which are defined nowhere.
  description: >
    Roll your whole pool, spent dice too, and regain one die for each {{ regain_on }}. You never hold more than
    the whole pool.
- name: Changes in play
  original: Scores can rise and fall, but nothing says whether the figures made from them do.
  description: Every figure follows your current scores.
