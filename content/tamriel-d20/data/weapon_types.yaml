- name: Short Blade
  aliases: [Dagger, Shortsword, Wakizashi]
  skill: short_blade
  class: quick
  description: A dagger, shortsword or wakizashi.
- name: Club
  skill: blunt_weapon
  class: quick
  description: A cudgel, held in one hand.
- name: Staff
  skill: blunt_weapon
  class: quick
  long_reach: true
  description: A long pole, awkward at close quarters.
- name: Throwing
  aliases: [Dart, Throwing Star, Javelin]
  skill: throwing
  class: quick
  ranges: {iron: 20, steel: 20, silver: 20, elven: 30, dwarven: 30, glass: 40, ebony: 40, daedric: 50}
  description: A dart, star or javelin.
- name: Long Blade (1h)
  aliases: [Longsword, Broadsword]
  skill: long_blade
  class: standard
  description: A longsword or broadsword, held in one hand.
- name: Spear
  skill: spear
  class: standard
  long_reach: true
  description: Keeps a foe at a distance, and is awkward at close quarters.
- name: War Axe
  skill: axe
  class: standard
  description: An axe for one hand.
- name: Bow
  skill: marksman
  class: standard
  ammunition: arrows
  ranges: {iron: 60, steel: 60, silver: 60, elven: 80, dwarven: 80, glass: 100, ebony: 100, daedric: 120}
  description: Shoots arrows, which add their own damage.
- name: Crossbow
  skill: marksman
  class: standard
  ammunition: bolts
  ranges: {steel: 80, dwarven: 100, daedric: 120}
  description: Shoots bolts, which add their own damage. It is made in few materials.
- name: Warhammer
  skill: blunt_weapon
  class: great
  description: A heavy head on a long haft.
- name: Battle Axe
  skill: axe
  class: great
  description: An axe for both hands.
- name: Long Blade (2h)
  aliases: [Claymore, Katana]
  skill: long_blade
  class: great
  description: A claymore or katana, held in both hands.
