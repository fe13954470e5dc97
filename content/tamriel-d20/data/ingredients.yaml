# All the ingredients are house additions.
- name: Wheat
  quality: poor
  effects: [restore_health, restore_fatigue]
  description: Grows in any field.
- name: Cave Moss
  quality: poor
  effects: [night_eye, poison, light]
  description: A faintly glowing fur on wet stone.
- name: Mudcrab Shell
  quality: poor
  effects: [shield, water_breathing, restore_fatigue]
  description: Easy to find, if not to take.
- name: Mountain Flower
  quality: common
  effects: [restore_health, fortify_health, cure_poison]
  description: Blue petals from the high roadsides.
- name: Nightshade
  quality: common
  effects: [poison, damage_fatigue]
  description: Thrives in graveyards.
- name: Slaughterfish Scales
  quality: common
  effects: [water_breathing, fortify_speed, damage_fatigue]
  description: Thin, sharp and oily.
- name: Bear Claw
  quality: common
  effects: [fortify_strength, restore_fatigue, fortify_health]
  description: Ground to a gray powder.
- name: Hawk Feather
  quality: common
  effects: [fortify_speed, levitate, cure_poison]
  description: Best plucked from a nest in spring.
- name: Troll Fat
  quality: rare
  effects: [restore_health, fortify_strength, fortify_health]
  description: It keeps trying to heal in the jar.
- name: Spider Venom
  quality: rare
  effects: [poison, paralyze, damage_fatigue]
  description: Milked from the giants of the deep caves.
- name: Vampire Dust
  quality: epic
  effects: [invisibility, night_eye, paralyze]
  description: What is left at sunrise.
- name: Daedra Heart
  quality: legendary
  effects: [restore_health, shield, invisibility, levitate, light]
  description: Still warm, however long it is kept.
