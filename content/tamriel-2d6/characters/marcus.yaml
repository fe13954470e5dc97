name: Marcus
description: An Imperial who left the Legion with a shield, a surgeon's bag and a gift for talking his way past gates.
race: imperial
chosen_aspect: warrior
chosen_major_skill: one_handed
chosen_minor_skills: [block, light_armor, speech, alchemy, restoration]
birthsign: the_lady
raised_aspects: {warrior: 2, thief: 3, mage: 1}
raised_skills: {one_handed: 2, block: 1, light_armor: 1, alchemy: 3, restoration: 1}
spells: [heal]
weapons:
  - {name: Legion sword, type: sword, material: steel}
armor: {helmet: leather, chestplate: imperial, gloves: leather, greaves: leather, boots: leather}
shield: dwarven
gear: [Regular potion of Health, Mortar and pestle]
gold: 25
