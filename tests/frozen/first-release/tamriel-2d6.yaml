name: Sahri
description: A Khajiit burglar who prefers to be a rooftop away when the alarm is raised.
race: khajiit
birthsign: the_shadow
raised_aspects: {warrior: 3, thief: 3}
raised_skills: {sneak: 2, archery: 3, light_armor: 2}
weapons:
  - {name: Hunting bow, type: bow, material: steel, arrows: steel}
  - {name: Boot dagger, type: dagger, material: steel}
armor: {helmet: leather, chestplate: leather, gloves: leather, greaves: leather, boots: leather}
gear: [Lockpicks, Rope and hook, Minor potion of Stamina]
gold: 35
