elements:

charms:
  fields:
    element: elements
    power: {type: integer, signed: true}
    weight: {type: number, default: 1/2, unit: lb}

omens:
  fields: {roll: range}
  covers: {roll: 1..20}

runes:
  inline: true
  fields:
    element: elements
    depth: {type: integer, min: 1, max: 5, default: 1}
  derived:
    force: depth * depth
  checks:
    shallow: {that: depth < 5, message: "is cut {{ depth }} deep", level: warning}

tools:
  inline: true
  fields:
    damage: {type: dice, default: d6}
    keen: {type: boolean, default: false}
    runes: {type: list of runes, count: 0..3}
  derived:
    strike: damage + sum(r.force for r in runes) + (if keen then 1 else 0)
    average: mean(strike)

characters:
  fields:
    level: {type: integer, min: 1, max: 20, default: 1}
    share: {type: number, min: 0, max: 10}
    motto: {type: text, optional: true}
    blessed: boolean
    sworn: {type: boolean, default: true}
    haunted: {type: boolean, optional: true}
    luck: dice
    reach: {type: range, default: 1-5}
    stance: __proto__ | constructor | on guard
    patron: {type: elements, optional: true}
    affinity: {type: map of elements to integer, min: 1, max: 6}
    grudges: map of elements to text
    favours: map of elements to charms
    wards: map of day | night to map of elements to integer
    songs: map of day | night to list of elements
    charms: {type: list of charms, unique: true}
    moods: {type: list of calm | wild | grim, count: 1..2, unique: true}
    throws: list of list of integer
    heirloom: tools
    spare: {type: tools, optional: true}
    tools: list of tools
    stowed: map of belt | back to tools
    fortune: {type: integer, default: 1}
  derived:
    pull:
      each: e in elements
      is: affinity[e] + sum(c.power for c in charms if c.element == e) + wards.day[e] - wards.night[e]
      signed: true
    ward:
      each: e in elements if e != patron for n in 1..2
      is: n * pull[e]
    load: {is: sum(c.weight for c in charms) * share, type: number, unit: lb}
    portion: {is: level / share, type: number}
    omen: lookup(omens, level)
    in_reach: level in reach
    best_throw: max([0] + [sum(t) for t in throws])
    blow:
      each: t in tools
      is: t.strike + heirloom.strike
    cry: (motto ?? "…") + "!"
    odds: percent(chance(luck + level >= 7))
    hoard: fortune * fortune
    cost: price(level, blessed)
    guarded: stance == "on guard" and sworn and not (haunted ?? false)
  checks:
    balanced:
      each: e in elements
      that: pull[e] <= 6
      message: "leans to {{ e }} by {{ pull[e] }} </script>"
    light: {that: load <= 5, message: "carries {{ load }} lb", level: warning}
