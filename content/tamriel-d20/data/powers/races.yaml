- name: Argonian Water Breathing
  type: ability
  effects: [{effect: water_breathing}]
- name: Beast Tongue
  type: greater_power
  effects: [{effect: command_creature, magnitude: 5, duration: 10, range: target}]
- name: Dragon Skin
  type: greater_power
  effects: [{effect: shield, magnitude: 50, duration: 10}]
- name: Ancestor Guardian
  type: greater_power
  effects: [{effect: summon_ancestor_guardian, duration: 10}]
- name: Star of the West
  type: greater_power
  effects: [{effect: absorb_fatigue, magnitude: 5, range: touch}]
- name: Voice of the Emperor
  type: greater_power
  effects: [{effect: charm, magnitude: 5, duration: 5, range: target}]
- name: Eye of Fear
  type: greater_power
  effects: [{effect: demoralize, magnitude: 25, duration: 5, range: target}]
- name: Eye of Night
  type: spell
  cost: 0
  effects: [{effect: night_eye, duration: 5}]
- name: Nordic Frost
  type: greater_power
  effects: [{effect: frost_damage, magnitude: 25, range: touch}]
- name: Woad
  type: greater_power
  effects: [{effect: shield, magnitude: 30, duration: 10}]
- name: Berserk
  type: greater_power
  effects:
    - {effect: fortify_health, magnitude: 20, duration: 10}
    - {effect: fortify_fatigue, magnitude: 10, duration: 10}
    - {effect: fortify_attack, magnitude: 20, duration: 10}
    - {effect: drain_agility, magnitude: 20, duration: 10}
- name: Adrenaline Rush
  type: greater_power
  effects:
    - {effect: fortify_agility, magnitude: 10, duration: 10}
    - {effect: fortify_endurance, magnitude: 10, duration: 10}
    - {effect: fortify_speed, magnitude: 10, duration: 10}
    - {effect: fortify_strength, magnitude: 10, duration: 10}
    - {effect: fortify_health, magnitude: 25, duration: 10}
