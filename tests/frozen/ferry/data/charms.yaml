reed_ring:
  wear: on_hand
  power: 1
  look: ring.png
  description: Plaited on the far bank, like the [[Shell Cord]]. %% Nobody knows by whom. %%
  grants: [{to: ward, add: this.power, stack: warding}, {to: pole, add: d4}]
shell_cord:
  wear: at_neck
  power: 2
  curse: It calls the eels.
  grants: [{to: ward, add: this.power, stack: warding}, {to: score.grit, add: 1}, {to: blessings, add: virtues.wit}]
millstone:
  wear: at_neck
  weight: 3/2
  grants:
    - {to: pace, times: 1/2, round: down, at_least: 5}
    - {to: floats, set: false, reads: You sink}
    - {to: ward, at_most: 11, when: level < 3}
cork:
  wear: on_hand
  grants: [{to: floats, set: true, priority: 1}]
