die: d20
odd_die: roll(r * r for r in d4)
reach:
  given:
    grip: {type: one_hand | two_hands, labels: {one_hand: One-handed, two_hands: Two-handed}}
    length: {type: number, min: 0}
  is: length * (if grip == "two_hands" then 1.5 else 1)
  type: number
  unit: paces
