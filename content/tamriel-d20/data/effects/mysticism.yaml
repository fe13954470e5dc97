- name: Absorb Fatigue
  school: mysticism
  base_cost: 12
  description: Each turn, that much Fatigue passes from the subject to the caster.
- name: Absorb Health
  school: mysticism
  base_cost: 24
  description: Each turn, that much Health passes from the subject to the caster.
- name: Detect Life
  school: mysticism
  base_cost: 1
  measure: fixed
  description: The subject senses each living thing in the area, even through walls.
- name: Detect Magic
  school: mysticism
  base_cost: 1
  measure: fixed
  description: The subject senses each spell and enchantment in the area, even through walls.
- name: Dispel
  school: mysticism
  base_cost: 20
  description: Ends each spell on the subject whose cost is no more than the magnitude.
- name: Soul Trap
  school: mysticism
  base_cost: 15
  measure: fixed
  description: If the subject dies, its soul fills an empty soul gem that the caster carries.
- name: Spell Absorption
  school: mysticism
  base_cost: 10
  description: When another's spell strikes the subject, roll {{ die }}. At or under the magnitude, the spell does nothing and the subject gains its cost in Magicka.
- name: Telekinesis
  school: mysticism
  base_cost: 2
  measure: feet
  description: The subject handles small things from that far away.
