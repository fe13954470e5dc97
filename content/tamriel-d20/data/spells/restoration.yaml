- name: Close Wounds
  effects: [{effect: restore_health, magnitude: 1d12}]
  description: Quick aid for yourself.
- name: Catch Breath
  effects: [{effect: restore_fatigue, magnitude: 3, duration: 2}]
  description: Eases burning lungs.
- name: Draw Venom
  effects: [{effect: cure_poison, range: touch}]
  description: Sweats a poison out.
- name: Healer's Hands
  effects: [{effect: restore_health, magnitude: 3d6+2, range: touch}]
  description: Puts a companion back on their feet.
- name: Ox Strength
  effects: [{effect: fortify_strength, magnitude: 4, duration: 10, range: touch}]
  description: Lends weight to every blow.
- name: Break Fever
  effects: [{effect: cure_disease, range: touch}]
  description: The temple's most asked-for blessing.
- name: True Aim
  effects: [{effect: fortify_attack, magnitude: 5, duration: 6, range: touch}]
  description: Guides a weapon home.
- name: Slow Mending
  effects: [{effect: restore_health, magnitude: 5, duration: 6, range: touch}]
  description: Keeps a fighter standing through a long battle.
