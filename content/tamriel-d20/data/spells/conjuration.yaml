- name: Rebuke the Dead
  effects: [{effect: turn_undead, magnitude: 10, duration: 4, range: target}]
  description: Sends lesser undead shambling away.
- name: Raise Bones
  effects: [{effect: summon_skeleton, duration: 10}]
  description: Calls up a tireless, brainless guard.
- name: Borrowed Blade
  effects: [{effect: bound_weapon, duration: 10}]
  description: Takes a weapon on loan from Oblivion.
- name: Call the Ancestor
  effects: [{effect: summon_ancestor_guardian, duration: 10}]
  description: Asks the help of one who went before.
- name: Beast Leash
  effects: [{effect: command_creature, magnitude: 5, duration: 6, range: target}]
  description: Turns a wolf on its own pack.
- name: Puppet Strings
  effects: [{effect: command_humanoid, magnitude: 6, duration: 5, range: touch}]
  description: Makes a jailer fetch the keys.
- name: Call the Flame
  effects: [{effect: summon_flame_atronach, duration: 10}]
  description: Opens a door for something that burns.
