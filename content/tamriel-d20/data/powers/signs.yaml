- name: Wayward
  type: ability
  effects: [{effect: fortify_attack, magnitude: 2}]
- name: Fay
  type: ability
  effects: [{effect: fortify_maximum_magicka, magnitude: 50}]
- name: Akaviri Danger-sense
  type: ability
  effects: [{effect: sanctuary, magnitude: 2}]
- name: Star Curse
  type: spell
  cost: 1
  effects:
    - {effect: poison, magnitude: 3, duration: 5, range: touch}
    - {effect: damage_health, magnitude: 1, duration: 5}
- name: Lady's Favor
  type: ability
  effects: [{effect: fortify_personality, magnitude: 1}]
- name: Lady's Grace
  type: ability
  effects: [{effect: fortify_endurance, magnitude: 1}]
- name: Charioteer
  type: ability
  effects: [{effect: fortify_speed, magnitude: 2}]
- name: Blood of the North
  type: spell
  cost: 1
  effects: [{effect: restore_health, magnitude: 3d6, duration: 4}]
- name: Trollkin
  type: ability
  effects: [{effect: weakness_to_fire, magnitude: 25}]
- name: Elfborn
  type: ability
  effects:
    - {effect: fortify_maximum_magicka, magnitude: 150}
    - {effect: weakness_to_magicka, magnitude: 50}
- name: Wombburn
  type: ability
  effects:
    - {effect: spell_absorption, magnitude: 10}
    - {effect: fortify_maximum_magicka, magnitude: 200}
    - {effect: stunted_magicka}
- name: Blessed Word
  type: spell
  cost: 1
  effects: [{effect: turn_undead, magnitude: 25, duration: 5, range: target}]
- name: Blessed Touch
  type: spell
  cost: 1
  effects: [{effect: turn_undead, magnitude: 25, duration: 5, range: touch}]
- name: Mara's Gift
  type: greater_power
  effects: [{effect: restore_health, magnitude: 80}]
- name: Mooncalf
  type: ability
  effects: [{effect: fortify_agility, magnitude: 1}]
- name: Lover's Kiss
  type: greater_power
  effects:
    - {effect: paralyze, duration: 10, range: target}
    - {effect: damage_fatigue, magnitude: 10}
- name: Moonshadow
  type: greater_power
  effects: [{effect: invisibility, duration: 10}]
- name: Beggar's Nose
  type: spell
  cost: 1
  effects:
    - {effect: detect_life, duration: 10, area: 200}
    - {effect: detect_magic, duration: 10, area: 200}
- name: Tower Key
  type: greater_power
  effects: [{effect: open, magnitude: 10, range: touch}]
