- name: Wisp Light
  effects: [{effect: light, magnitude: 10, duration: 6}]
  description: A pale glow, for a look around.
- name: Owl Sight
  effects: [{effect: night_eye, duration: 12}]
  description: Turns the dark to gray dusk.
- name: Honeyed Words
  effects: [{effect: charm, magnitude: 5, duration: 6, range: touch}]
  description: Wins a friend with a handshake.
- name: Blurred Outline
  effects: [{effect: sanctuary, magnitude: 4, duration: 5}]
  description: You are never quite where the blow falls.
- name: Creeping Dread
  effects: [{effect: demoralize, magnitude: 8, duration: 4, range: target}]
  description: Breaks a foe's nerve.
- name: Vanish
  effects: [{effect: invisibility, duration: 6}]
  description: Leaves only footprints.
- name: Still Tongue
  effects: [{effect: silence, duration: 4, range: target}]
  description: Ends a duel of mages.
- name: Statue
  effects: [{effect: paralyze, duration: 3, range: target}]
  description: Stops a foe in mid-stride.
