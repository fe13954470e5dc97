- {name: Water Walk, school: mysticism, level: novice, aim: self, rounds_per_rank: 1, description: Water bears your weight.}
- name: Analyze
  school: mysticism
  level: novice
  aim: self
  description: >
    Learn one thing about an item: its magic or effect, its name and owner, or where it came from. Some items keep their
    secrets from a caster with too few ranks.
- &fortify {name: Novice Fortification, school: mysticism, level: novice, aim: single, rounds_per_rank: 1, amount: 1,
   description: "Name a skill. The target adds {{ amount }} to one roll of it, which ends the spell."}

- {name: Enhanced Spell, school: mysticism, level: apprentice, aim: rider, free: true, surcharge: 1, amount: 3,
   description: "For {{ surcharge }} more Magicka, add {{ amount }} to the effect of a Destruction or Restoration spell, but not to its duration."}
- {name: Levitation, school: mysticism, level: apprentice, aim: self, rounds_per_rank: 1, description: You move through the air as you please.}
- {<<: *fortify, name: Apprentice Fortification, level: apprentice, amount: 2}
- name: Alter Spell Target
  school: mysticism
  level: apprentice
  aim: rider
  free: true
  surcharge: 2
  description: >
    For {{ surcharge }} more Magicka, redirect a spell of Alteration, Illusion or Mysticism. One meant for yourself goes to
    someone near you, or one meant for an object goes to you.
- {name: Rapid Ritual, school: mysticism, level: apprentice, aim: rider, free: true, factor: 2,
   description: "A slow spell is cast {{ factor }} times as fast, for {{ factor }} times the Magicka."}

- {name: Mass Levitation, school: mysticism, level: adept, aim: area, rounds_per_rank: 1,
   description: "You, and whomever you choose near you, move through the air as you please."}
- {name: Teleportation, school: mysticism, level: adept, aim: self, description: "You vanish, and appear at a spot that you can see."}
- {name: Mark, school: mysticism, level: adept, aim: self, free: true, lasts: Until replaced,
   description: "You fix the spot to which [[Recall]] returns you."}
- {name: Recall, school: mysticism, level: adept, aim: self, description: "You return to your [[spells/mark]]. From very far away, it may fail."}
- {name: Reflect Spell, school: mysticism, level: adept, aim: single, rounds_per_rank: 1,
   description: Every spell cast at the target rebounds on its caster.}
- {<<: *fortify, name: Adept Fortification, level: adept, amount: 3}
- {name: Reverse Spell, school: mysticism, level: adept, aim: rider, free: true,
   description: "A spell does the opposite of what it should, as the GM sees it."}

- {name: Mass Teleportation, school: mysticism, level: expert, aim: area,
   description: "You, and whomever you choose near you, vanish and appear at a spot that you can see."}
- {name: Single-Handed Spells, school: mysticism, level: expert, aim: rider, free: true, surcharge: 1,
   description: "Cast with one hand, while the other casts a second spell or uses an item. Each spell so cast costs {{ surcharge }} more Magicka."}
- {<<: *fortify, name: Expert Fortification, level: expert, amount: 4}
- {name: Telepathic Connection, school: mysticism, level: expert, aim: area, rounds_per_rank: 10, ranks_each: 2,
   description: "You link minds with one target for every {{ ranks_each }} ranks, and can all talk without a sound."}

- {name: Gate, school: mysticism, level: master, aim: area, rounds_per_rank: 1, description: A portal opens to any place that you choose.}
- {name: Create Spell, school: mysticism, level: master, aim: self, free: true,
   description: "You try to [invent a spell](06-magic.md#creating-a-spell) that suits one of the schools. It often fails."}
- {<<: *fortify, name: Master Fortification, level: master, amount: 5}
- {name: Become Incorporeal, school: mysticism, level: master, aim: self, rounds_per_rank: 1,
   description: "You are [[special_abilities/incorporeal]]."}
- name: Magic Circle
  school: mysticism
  level: master
  aim: area
  lasts: As the GM rules
  amount: 5
  description: >
    Casters join you in a circle, up to {{ amount }} for each member who knows this spell. You command all their Magicka
    and all their spells, and can create and cast magic beyond the Master level.
