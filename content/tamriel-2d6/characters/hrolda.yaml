name: Hrolda
description: A Nord caravan guard who climbed to High Hrothgar on a wager, and came down with a Voice.
race: nord
birthsign: the_warrior
raised_aspects: {warrior: 2, thief: 2}
raised_skills: {two_handed: 2, block: 2, heavy_armor: 4}
weapons:
  - {name: Mother's axe, type: battleaxe, material: dwarven}
  - {name: Belt knife, type: dagger, material: iron}
armor: {helmet: iron, chestplate: steel_plate, gloves: iron, greaves: steel, boots: steel}
gear: [Minor potion of Health, Torch, Bedroll]
gold: 20
thuum: 3
words: [fus]
