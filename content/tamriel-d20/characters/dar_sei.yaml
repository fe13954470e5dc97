name: Dar-Sei
description: A locksmith of Senchal, who prefers to call on his customers while they are out.
race: khajiit
variant: a
birthsign: the_thief
specialization: stealth
favored_attribute: agility
major_skills: [sneak, light_armor, short_blade, security]
armor: [leather_boots, leather_cuirass, leather_greaves, iron_helmet, light_iron_shield]
weapons:
  - {name: Spare Key, type: short_blade, material: elven}
  - {type: bow, material: steel, ammunition: iron}
gear: [Lockpicks, Twenty iron arrows, Rope and hook]
gold: 75
increases: {light_armor: 5, athletics: 3}
experience: {security: 15, sneak: 6}
