- name: Argonian Water Breathing
  description: Gills at the neck make a river as good as a road.
  type: ability
  effects: [{effect: water_breathing}]
- name: Beast Tongue
  description: A word in the old speech of the forest, which animals cannot refuse.
  type: greater_power
  effects: [{effect: command_creature, magnitude: 5, duration: 10, range: target}]
- name: Dragon Skin
  description: For a short while, blades skid off you.
  type: greater_power
  effects: [{effect: shield, magnitude: 50, duration: 10}]
- name: Ancestor Guardian
  description: One of your own dead rises to stand beside you.
  type: greater_power
  effects: [{effect: summon_ancestor_guardian, duration: 10}]
- name: Star of the West
  description: A clasp of the hand leaves you fresh and them spent.
  type: greater_power
  effects: [{effect: absorb_fatigue, magnitude: 5, range: touch}]
- name: Voice of the Emperor
  description: You speak, and it seems only natural to agree.
  type: greater_power
  effects: [{effect: charm, magnitude: 5, duration: 5, range: target}]
- name: Eye of Fear
  description: The stare of a hunting cat.
  type: greater_power
  effects: [{effect: demoralize, magnitude: 25, duration: 5, range: target}]
- name: Eye of Night
  description: Your pupils widen, and the dark thins.
  type: spell
  cost: 0
  effects: [{effect: night_eye, duration: 5}]
- name: Nordic Frost
  description: Your grip carries the cold of the high passes.
  type: greater_power
  effects: [{effect: frost_damage, magnitude: 25, range: touch}]
- name: Woad
  description: The blue paint of your forebears turns steel aside.
  type: greater_power
  effects: [{effect: shield, magnitude: 30, duration: 10}]
- name: Berserk
  description: You hit everything and dodge nothing.
  type: greater_power
  effects:
    - {effect: fortify_health, magnitude: 20, duration: 10}
    - {effect: fortify_fatigue, magnitude: 10, duration: 10}
    - {effect: fortify_attack, magnitude: 20, duration: 10}
    - {effect: drain_agility, magnitude: 20, duration: 10}
- name: Adrenaline Rush
  description: The world slows down, and you do not.
  type: greater_power
  effects:
    - {effect: fortify_agility, magnitude: 10, duration: 10}
    - {effect: fortify_endurance, magnitude: 10, duration: 10}
    - {effect: fortify_speed, magnitude: 10, duration: 10}
    - {effect: fortify_strength, magnitude: 10, duration: 10}
    - {effect: fortify_health, magnitude: 25, duration: 10}
