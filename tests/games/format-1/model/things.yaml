virtues:

ranks:
  title: Ranks of honour
  fields:
    score: range
    step: {type: integer, signed: true}
  covers: {score: 0+}

winds:
  fields: {roll: range}
  covers: {roll: 2d6}

fates:
  fields: {roll: range}
  covers: {roll: 1..100}

wares:
  fields:
    price: {type: number, min: 0, max: 100, unit: gp, label: Cost}
    tags: list of text
    lends: map of virtues to integer
    rare: {type: boolean, default: false}
  derived:
    dozen: {is: 12 * price, type: number}

charges:
  inline: true
  fields:
    size: {type: integer, min: 1, default: 1}
  derived:
    doubled: 2 * size
  checks:
    modest: {that: size < 9, message: "is of size {{ size }}"}

relics:
  fields:
    slot: hand | head | two hands
    code: {type: text, default: "00"}
    damage: {type: dice, optional: true}
    reach: {type: range, default: -3..-1}
    twin: {type: relics, optional: true}
    charges: list of charges
    wards: map of day | night to map of virtues to integer
    rhymes: map of virtues to list of text
  derived:
    power: sum(c.doubled for c in charges)
    ward:
      each: v in virtues if v != virtues.wit for n in 1..2
      is: n * wards.night[v]
      hidden: true
  checks:
    balanced:
      each: v in virtues
      that: wards.day[v] <= 2
      message: wards {{ v }} by {{ wards.day[v] }}
      level: warning
