characters:
  fields:
    virtues: {type: map of virtues to integer, min: 1, max: 20}
    relics: {type: list of relics, count: 1..3, unique: true}
    pouch: list of charges
    motto: {type: text, optional: true}
  derived:
    step:
      each: v in game.virtues
      is: lookup(ranks, virtues[v]).step
      signed: true
    health: {is: base_health + half(virtues.grit), label: Hit points, unit: hp}
    strike: (first(r.damage for r in relics) ?? 1) + step.grit
  checks:
    budget: {that: sum(virtues) <= 30, message: "spends {{ sum(virtues) }}"}
