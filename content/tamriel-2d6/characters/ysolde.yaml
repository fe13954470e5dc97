name: Ysolde
description: A Breton conjurer, expelled from her college for keeping the wrong sort of company in the cellar.
race: breton
birthsign: the_mage
raised_aspects: {warrior: 1, thief: 1, mage: 3}
raised_skills: {conjuration: 2, destruction: 4, restoration: 1, alteration: 1, enchanting: 2}
spells: [oakflesh, conjure_familiar, soul_trap, create_skeleton, frostbite, firebolt, heal, lesser_ward]
weapons:
  - {name: Ritual knife, type: dagger, material: silver}
robes: apprentice_robes
gear: [Empty lesser soul gem, Minor potion of Magicka, Ink and parchment]
gold: 15
