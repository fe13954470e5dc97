- name: Ember Touch
  effects: [{effect: fire_damage, magnitude: 1d12, range: touch}]
  description: A hand as hot as a stove.
- name: Fire Dart
  effects: [{effect: fire_damage, magnitude: 2d8, range: target}]
  description: The battlemage's everyday spell.
- name: Winter's Grip
  effects:
    - {effect: frost_damage, magnitude: 2d8, range: touch}
    - {effect: damage_fatigue, magnitude: 3, range: touch}
  description: A cold that numbs as it wounds.
- name: Adder's Spit
  effects: [{effect: poison, magnitude: 3, duration: 5, range: target}]
  description: A slow, green hurt.
- name: Leaden Feet
  effects: [{effect: drain_agility, magnitude: 8, duration: 5, range: target}]
  description: Makes a nimble foe easy to hit.
- name: Thunderbolt
  effects: [{effect: shock_damage, magnitude: 3d10, range: target}]
  description: A white crack of lightning.
- name: Fireball
  effects: [{effect: fire_damage, magnitude: 4d6, area: 10, range: target}]
  description: Burns friend and foe alike.
