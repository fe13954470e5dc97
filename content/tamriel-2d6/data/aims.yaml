- {name: Self, id: caster, description: "It works on you, or on something in your hands. There is no roll."}
- {name: Single, description: "It works on one target. Roll to attack unless it is willing or an object; on a miss, nothing happens."}
- name: Burst
  description: >
    It works on a target and everything within about {{ burst_radius }} feet. Roll once, against that target. A miss still
    strikes them all, for less damage or, if the spell deals none, for less time.
- {name: Area, description: It works on a place or on those in it. It never misses.}
- {name: Summons, description: "It calls or raises a creature within about {{ summoning_range }} feet. There is no roll."}
- {name: Rider, description: It changes another spell as you cast that one.}
