# The original author's spells. Each cost is a stated value, checked against the formula.
- name: Fire Barrier
  effects: [{effect: fire_shield, magnitude: 1d8, duration: 10}]
  cost: 2
  house: false
  description: A shimmer of heat that scorches whoever comes close.
- name: Frost Barrier
  effects: [{effect: frost_shield, magnitude: 1d8, duration: 10}]
  cost: 2
  house: false
  description: A skin of rime that bites whoever comes close.
- name: Fire Shield
  effects: [{effect: fire_shield, magnitude: 1d20+2, duration: 10}]
  cost: 6
  house: false
  description: A roaring mantle of flame.
- name: Frost Shield
  effects: [{effect: frost_shield, magnitude: 1d20+2, duration: 10}]
  cost: 6
  house: false
  description: A whirling mantle of ice.
- name: Tinur's Hoptoad
  effects: [{effect: jump, magnitude: 30, duration: 2}]
  cost: 3
  house: false
  description: Clears a wall or a chasm at a bound.
- name: Levitate
  effects: [{effect: levitate, magnitude: 10, duration: 6}]
  cost: 3
  house: false
  description: A slow, steady walk through the air.
- name: Strong Levitate
  effects: [{effect: levitate, magnitude: 30, duration: 2}]
  cost: 3
  house: false
  description: A short, swift flight.
- name: Fenrick's Doorjam
  effects: [{effect: lock, magnitude: 15, range: touch}]
  cost: 1
  house: false
  description: Puts a stout lock between you and your pursuers.
- name: Open
  effects: [{effect: open, magnitude: 5, range: touch}]
  cost: 1
  house: false
  description: Springs a simple lock.
- name: Ondusi's Open Door
  effects: [{effect: open, magnitude: 10, range: touch}]
  cost: 2
  house: false
  description: Springs a good lock.
- name: Wild Open
  effects: [{effect: open, magnitude: 1d20, range: touch}]
  cost: 2
  house: false
  description: May spring any lock at all, or none.
- name: First Barrier
  effects: [{effect: shield, magnitude: 6, duration: 10}]
  cost: 2
  house: false
  description: The ward that every apprentice learns.
- name: Second Barrier
  effects: [{effect: shield, magnitude: 12, duration: 10}]
  cost: 4
  house: false
  description: A ward as good as mail.
- name: Third Barrier
  effects: [{effect: shield, magnitude: 18, duration: 10}]
  cost: 6
  house: false
  description: A ward as good as steel plate.
- name: Fourth Barrier
  effects: [{effect: shield, magnitude: 24, duration: 10}]
  cost: 8
  house: false
  description: A ward as good as ebony.
