name: Maelle
description: A temple healer from Wayrest, who grew tired of waiting for the wounded to be carried in.
race: breton
variant: b
birthsign: the_ritual
specialization: magic
favored_attribute: intelligence
major_skills: [restoration, conjuration, enchant, blunt_weapon]
armor: [chainmail_cuirass, leather_boots, leather_gauntlets, leather_greaves, leather_shield]
weapons:
  - {type: club, material: silver}
spells: [close_wounds, healers_hands, draw_venom, ox_strength, raise_bones]
gear: [Common amulet, Bandages, Empty soul gem]
gold: 15
