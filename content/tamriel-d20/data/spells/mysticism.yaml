- name: Sense the Living
  effects: [{effect: detect_life, duration: 10, area: 50}]
  description: Counts the heartbeats behind a door.
- name: Sense the Arcane
  effects: [{effect: detect_magic, duration: 10, area: 50}]
  description: Picks the enchanted ring from a heap of brass.
- name: Steal Breath
  effects: [{effect: absorb_fatigue, magnitude: 4, range: touch}]
  description: Their weariness is your second wind.
- name: Far Hand
  effects: [{effect: telekinesis, magnitude: 20, duration: 3}]
  description: Lifts a key from a hook across the room.
- name: Snare the Soul
  effects: [{effect: soul_trap, duration: 6, range: target}]
  description: Keeps what death lets go.
- name: Unravel
  effects: [{effect: dispel, magnitude: 6, range: touch}]
  description: Picks a spell apart, thread by thread.
- name: Leech
  effects: [{effect: absorb_health, magnitude: 2d6, range: touch}]
  description: Closes your wounds by opening theirs.
- name: Thirsty Ward
  effects: [{effect: spell_absorption, magnitude: 6, duration: 5}]
  description: Drinks a hostile spell, with luck.
