# Worked examples. Rulesmith works each one out again, so the book cannot fall behind the rules.
forcing_a_door:
  character: brann
  # Each name is a formula, and may use the names above it.
  let:
    roll: 7
    total: roll + score.might
    succeeds: total >= target
  # If a change of rules changes this outcome, you are told to reread the text.
  expect:
    succeeds: true
  text: >
    Brann puts his shoulder to a barred door. He rolls {{ roll }} and adds {{ score.might }} for his [[Might]].
    That makes {{ total }} against a target of {{ target }}, and the door gives way.
