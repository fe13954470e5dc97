name: Brynja
description: A caravan guard from the Pale, in armor gathered a piece at a time from those who tried to rob her.
race: nord
variant: b
birthsign: the_lady
specialization: combat
favored_attribute: strength
major_skills: [axe, block, heavy_armor, athletics]
armor: [iron_boots, iron_gauntlets, iron_helmet, steel_greaves, chainmail_cuirass]
weapons:
  - {name: Toll-Taker, type: battle_axe, material: steel}
  - {type: war_axe, material: iron}
  - {name: Darts, type: throwing, material: iron}
gear: [Bedroll, Whetstone, Three throwing darts, Flask of mead]
gold: 40
increases: {heavy_armor: 4, axe: 3}
experience: {axe: 9, heavy_armor: 2, athletics: 5}
notes: Lost her shield at the last river crossing, and means to buy a better one.
