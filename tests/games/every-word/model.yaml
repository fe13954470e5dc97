weapons:
  fields:
    grip: {type: one_hand | two_hands, labels: {one_hand: One-handed, two_hands: Two-handed}}
    traits: list of keen | heavy
    harm: dice
    weight: {type: number, unit: stones, max: 9}
    wards: map of fire | frost to integer
    thrown: {type: boolean, default: false}
  derived:
    caption: name + ", " + grip + " and " + join(traits, " or ")
    share: percent(weight / 8)
    best: highest(1, dice(2, faces([1, 1, 4])))
  checks:
    light_enough: {that: weight < 6, message: "is too heavy when it is {{ grip }}"}

omens:
  fields: {roll: range}
  covers: {roll: d6}

characters:
  fields:
    stance: {type: low_guard | high_guard, default: low_guard, labels: {low_guard: Crouched, high_guard: Upright}}
    height: {type: number, min: 0.5, default: 1.5}
    blow: {type: dice, optional: true}
    blessed: {type: boolean, optional: true}
    resists: map of fire | frost to integer
    kit: {type: list of weapons, count: 0..2}
  derived:
    posture: stance
    stride: {is: 1 / height, type: number}
    shield: {each: e in resists, is: "resists[e] + sum(piece.wards[e] for piece in kit)"}
  checks:
    fits_the_door: {that: height < 3 or stance == "low_guard", message: "cannot stand {{ stance }} at {{ height }}"}
