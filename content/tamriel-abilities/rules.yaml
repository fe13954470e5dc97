die: d20
base_armor_class: 10
load_per_strength: 3

lowest_score: {is: min(min(m.score) for m in modifiers), hidden: true}
highest_score: {is: max(max(m.score) for m in modifiers), hidden: true}

modifiers_rise_by_one:
  each: m in modifiers if min(m.score) > lowest_score
  that: m.modifier == lookup(modifiers, min(m.score) - 1).modifier + 1
  message: the modifier for {{ m.score }} should be one more than that of the row before
