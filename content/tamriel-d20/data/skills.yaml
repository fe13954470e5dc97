- name: Axe
  attribute: strength
  specialization: combat
  used_to: attack
  description: Fighting with war axes and battle axes.
- name: Blunt Weapon
  aliases: [Blunt]
  attribute: strength
  specialization: combat
  used_to: attack
  description: Fighting with clubs, staves and warhammers.
- name: Long Blade
  attribute: strength
  specialization: combat
  used_to: attack
  description: Fighting with swords, from the longsword and broadsword to the two-handed claymore and katana.
- name: Crafting
  attribute: strength
  specialization: combat
  description: Making and mending things at the forge or the workbench.
- name: Acrobatics
  attribute: strength
  specialization: stealth
  description: Long leaps, tumbles and other feats of balance.
- name: Alchemy
  attribute: intelligence
  specialization: magic
  description: Brewing potions and poisons.
- name: Enchant
  attribute: intelligence
  specialization: magic
  description: Making magical items and runes, and using them.
- name: Mysticism
  attribute: intelligence
  specialization: magic
  used_to: cast
  description: 'The school of unseen forces: trapping souls, teleporting, moving and sensing things from afar, and absorbing or reflecting spells.'
- name: Lore
  attribute: intelligence
  specialization: magic
  description: What you know of history, peoples, creatures and the arcane.
- name: Alteration
  attribute: willpower
  specialization: magic
  used_to: cast
  description: 'The school that bends nature''s laws: shields, locks, burdens, leaps and flight, and walking on water or breathing it.'
- name: Destruction
  attribute: willpower
  specialization: magic
  used_to: cast
  description: 'The school of harm: the elements, and spells that drain, weaken or disintegrate the living and the lifeless alike.'
- name: Restoration
  attribute: willpower
  specialization: magic
  used_to: cast
  description: 'The school of healing: closing wounds, curing sickness, warding the body and fortifying its attributes.'
- name: Perception
  attribute: willpower
  specialization: stealth
  description: Noticing what is faint, hidden or out of place.
- name: Throwing
  attribute: agility
  specialization: combat
  used_to: attack
  description: Hurling darts, stars and javelins.
- name: Sneak
  attribute: agility
  specialization: stealth
  description: Going unseen and unheard, and picking pockets.
- name: Security
  attribute: agility
  specialization: stealth
  description: Picking locks, and the rest of a burglar's learning.
- name: Streetwise
  attribute: agility
  specialization: stealth
  description: Finding rumors, buyers and back ways in a town.
- name: Marksman
  attribute: agility
  specialization: stealth
  used_to: attack
  description: Shooting bows and crossbows.
- name: Athletics
  attribute: speed
  specialization: combat
  description: Running fast and far, and other hard exercise. It adds to your movement.
- name: Short Blade
  attribute: speed
  specialization: stealth
  used_to: attack
  description: Fighting with daggers, shortswords and wakizashi.
- name: Light Armor
  attribute: speed
  specialization: stealth
  description: Getting the best from light armor, both to turn a blow and to dodge it.
- name: Unarmored
  attribute: speed
  specialization: magic
  description: Defending yourself with no armor on.
- name: Heavy Armor
  attribute: endurance
  specialization: combat
  description: Taking a blow where your plate is thickest.
- name: Spear
  attribute: endurance
  specialization: combat
  used_to: attack
  description: Fighting with spears.
- name: Hand-to-hand
  attribute: endurance
  specialization: combat
  used_to: attack
  description: Fighting with no weapon at all.
- name: Block
  attribute: endurance
  specialization: combat
  description: Handling a shield.
- name: Survival
  attribute: endurance
  specialization: stealth
  description: Finding food, shelter and your way in the wild.
- name: Deception
  attribute: personality
  specialization: stealth
  description: Telling a good lie, and knowing one when you hear it.
- name: Speechcraft
  attribute: personality
  specialization: stealth
  description: Persuading, inspiring and haggling.
- name: Conjuration
  attribute: personality
  specialization: magic
  used_to: cast
  description: 'The school of summoning: calling up Daedra, the dead and otherworldly arms, and bending creatures to your will.'
- name: Illusion
  attribute: personality
  specialization: magic
  used_to: cast
  description: 'The school of the mind and senses: light and blindness, silence and paralysis, calm and rage, charm and concealment.'
