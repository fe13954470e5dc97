a_skill_test:
  character: ghorza
  let:
    modifier: skill_ranks.apprentice.modifier
    plain: skill_target(scores.strength, modifier)
    rolled: 68
    passes: rolled <= plain
  expect: {plain: 62, passes: false}
  text: >
    Ghorza, an Apprentice in Smithing, forges a blade. Her Strength of {{ scores.strength }} and her rank's
    {{ calc(expr="signed(modifier)") }} make a target of {{ plain }}. She rolls {{ rolled }}, and fails.

an_untrained_test:
  character: llevana
  let:
    needed: skill_target(scores.agility, untrained_modifier)
  expect: {needed: 18}
  text: Llevana never learned to climb. With Agility {{ scores.agility }}, she must roll {{ needed }} or less.

a_specialist_at_work:
  character: ghorza
  let:
    plain: skill_target(scores.strength, skill_ranks.apprentice.modifier)
    special: plain + specialization_bonus
    rolled: 68
    passes: rolled <= special
  expect: {special: 72, passes: true}
  text: >
    Ghorza's specialization is armor. When she mends a cuirass her target is {{ special }} instead of {{ plain }},
    and a roll of {{ rolled }} passes.

buying_a_rank:
  let:
    held: skill_ranks.apprentice
    wanted: skill_ranks.journeyman
    earned: characters.rithleen.total_xp ?? 0
    short: wanted.xp_required - earned
    usual: wanted.xp_cost
    price: favored_cost(usual)
  expect: {short: 1000, price: 225}
  text: >
    Rithleen is an {{ held }} in Sneaking, and wants to be a {{ wanted }}. She has earned {{ earned }} XP, so
    she must first earn {{ short }} more. The rank will then cost her {{ price }} instead of {{ usual }},
    because she favors Agility.
