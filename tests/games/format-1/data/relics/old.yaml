sun_blade: &bright
  slot: Two-Hands
  code: 1e3
  damage: 2D6 + 3
  twin: Moon Hood
  charges: [{size: 2}, Spark, {name: Flare, size: 9, allow: {modest: It is the sun}}]
  wards: {day: {Stamina: 3}, night: {grit: 1}}
  rhymes: {wit: [fit, No]}
  power: 24
  allow: {balanced.grit: Forged at noon}
  description: Holds **{{ power }}** power, like the [[Moon Hood]]. See [the rules](01-rules.md#odds).

moon_hood:
  <<: *bright
  slot: head
  damage: ~
  twin: sun_blade
  power: 7
  allow: {balanced: A copy, power: Printed so}
  description: Soft.
