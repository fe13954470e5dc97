weapon_classes:
  fields:
    base_fatigue: {type: integer, min: 0, label: Least Fatigue}
    max_fatigue: {type: integer, min: 0, label: Most Fatigue}
  derived:
    columns:
      is: list(c for c in damage_columns if c.class == self and c.fatigue <= max_fatigue)
      hidden: true

# One column of a class's damage table: some of the material's dice, plus half its sides so many times.
damage_columns:
  fields:
    class: weapon_classes
    extra: {type: integer, min: 0, label: Extra Fatigue}
    dice_rolled: {type: integer, min: 1, hidden: true}
    halves: {type: integer, default: 0, min: 0, hidden: true}
  derived:
    fatigue: {is: class.base_fatigue + extra, label: Total Fatigue}
    damage:
      each: m in materials
      is: pool[m] + bonus[m]
    pool:
      each: m in materials
      is: dice(dice_rolled, m.sides)
      label: Column’s dice
      hidden: true
    bonus:
      each: m in materials
      is: halves * (m.sides // 2)
      label: Column’s bonus
      hidden: true
  checks:
    reachable:
      that: fatigue <= class.max_fatigue
      message: needs {{ fatigue }} Fatigue, but an attack with this class of weapon takes at most {{ class.max_fatigue }}

weapon_types:
  fields:
    skill: skills
    class: weapon_classes
    long_reach: {type: boolean, default: false, label: it is a long weapon, hidden: true}
    ammunition: {type: arrows | bolts, optional: true}
    ranges: {type: map of materials to integer, min: 0, unit: ft, label: Range}
  derived:
    ranged: {is: sum(ranges) > 0, label: it is a ranged weapon, hidden: true}
    reach:
      is: if ranged then none else if long_reach then long_weapon_reach else weapon_reach
      unit: ft
    made_in:
      is: list(m for m in materials if not ranged or ranges[m] > 0)
      hidden: true

materials:
  fields:
    damage_die: dice
    ammunition_damage: {type: integer, min: 0, signed: true, label: Arrow or bolt}
  derived:
    sides: {is: max(damage_die), hidden: true}
  checks:
    one_die:
      that: text(damage_die) == text(dice(1, sides))
      message: "{{ damage_die }} is not one plain die, such as d8, which the damage tables are built from"

weapons:
  inline: true
  fields:
    type: {type: weapon_types, label: Weapon}
    material: materials
    ammunition: {type: materials, optional: true, label: Arrows or bolts}
  derived:
    range:
      is: type.reach ?? type.ranges[material]
      unit: ft
      label: Reach or range
    # One roll for each amount of Fatigue that may be spent, least first.
    rolls:
      is: list(c.damage[material] + (if ammunition == none then 0 else ammunition.ammunition_damage) for c in type.class.columns)
      label: Damage rolls
      hidden: true
  checks:
    is_made:
      that: material in type.made_in
      message: a {{ type.name }} is not made in {{ material.name }}, only in {{ join(type.made_in, ", ") }}
    takes_ammunition:
      that: ammunition == none or type.ammunition != none
      message: a {{ type.name }} takes no arrows or bolts

armor_types:
  fields:
    skill: skills
    evasion_share: {type: number, min: 0, label: Evasion share}

armor_slots:
  fields:
    main: {type: boolean, default: true, label: Main slot}

armor_sets:
  fields:
    type: armor_types
  derived:
    pieces: {is: list(p for p in armor if p.set == self), hidden: true}
    total: {is: sum(piece.rating for piece in pieces), type: number, label: Full set}
  checks:
    complete:
      each: s in armor_slots
      that: count(p for p in pieces if p.slot == s) == 1
      message: needs exactly one piece for the slot {{ s.name }}

armor:
  fields:
    set: armor_sets
    slot: armor_slots
    rating: {type: number, min: 0}
  derived:
    type: set.type

clothing:
  fields:
    grade: common | expensive | extravagant | exquisite
    garment: amulet | ring | belt | gloves | pants | robe | shirt | shoes | skirt
