- {name: Candlelight, school: alteration, level: novice, aim: area, rounds_per_rank: 2,
   description: A light hangs where you cast it and brightens the area.}
- &flesh {name: Oakflesh, school: alteration, level: novice, aim: self, armor: 2, lasts: Until dismissed,
   description: "Your Total Armor becomes {{ armor }}, in place of any other. The Magicka does not return until you end the spell."}
- {name: Equilibrium, school: alteration, level: novice, aim: self, free: true, amount: 1,
   description: "Give up {{ amount }} Health to gain {{ amount }} Magicka."}
- {name: Heat Shield, school: alteration, level: novice, aim: self, rounds_per_rank: 5, prevents: burned,
   description: "Natural heat does not trouble you, and you cannot be [[statuses/{{ prevents }}]]."}

- {name: Mage Light, school: alteration, level: apprentice, aim: single, rounds_per_rank: 2,
   description: A light clings to the target and brightens the area around it.}
- {<<: *flesh, name: Stoneflesh, level: apprentice, armor: 4}
- {name: Swiftswim, school: alteration, level: apprentice, aim: self, rounds_per_rank: 1,
   description: Water no longer hinders your movement.}
- {name: Frost Shield, school: alteration, level: apprentice, aim: self, rounds_per_rank: 5, prevents: chilled,
   description: "Natural cold does not trouble you, and you cannot be [[statuses/{{ prevents }}]]."}
- {name: Feather, school: alteration, level: apprentice, aim: single, rounds_per_rank: 2, factor: 2,
   description: "The target's weight is divided by {{ factor }}, so that a hard load becomes an easy one."}
- &burden
  name: Burden
  school: alteration
  level: apprentice
  aim: single
  rounds_per_rank: 2
  factor: 2
  per_rank: 1
  description: >
    The target weighs {{ factor }} times as much. Use it to bring down a flier, to make a foe drop something (win a roll of
    your Mage against their Warrior), or to deal {{ per_rank }} damage per rank to someone in heavy armor.

- {name: Detect Life, school: alteration, level: adept, aim: self, rounds_per_rank: 1, per_rank: 20,
   description: "You see every living being within {{ per_rank }} feet per rank, however well it sneaks. The undead do not show."}
- {<<: *flesh, name: Ironflesh, level: adept, armor: 6}
- &telekinesis {name: Telekinesis, school: alteration, level: adept, aim: single, amount: 5,
   description: "Send an object of up to {{ amount }} pounds whichever way you like."}
- {name: Transmute, school: alteration, level: adept, aim: self, description: Lead becomes gold.}
- {name: Waterbreathing, school: alteration, level: adept, aim: self, rounds_per_rank: 1, description: You can breathe under water.}
- {name: Lightning Shield, school: alteration, level: adept, aim: self, rounds_per_rank: 5, prevents: shocked,
   description: "Natural lightning does not trouble you, and you cannot be [[statuses/{{ prevents }}]]."}
- {name: Slowfall, school: alteration, level: adept, aim: self, lasts: Until you land,
   description: You drift down and land unhurt. You can cast this out of turn.}

- {name: Detect Energy, school: alteration, level: expert, aim: self, rounds_per_rank: 1, per_rank: 30,
   description: "You see every being, living or not, within {{ per_rank }} feet per rank, however well it sneaks."}
- {<<: *flesh, name: Ebonyflesh, level: expert, armor: 8}
- {<<: *telekinesis, name: Greater Telekinesis, level: expert, amount: 25}
- {name: Paralyze, school: alteration, level: expert, aim: single, status: paralyzed, lasts: 1 round,
   description: "The target is [[statuses/{{ status }}]]."}
- {name: Lock, school: alteration, level: expert, aim: single, lasts: Until opened, per_rank: 1,
   description: "You seal something with a [magical lock](06-magic.md#magical-locks). You can keep up {{ per_rank }} lock per rank."}
- {name: Open, school: alteration, level: expert, aim: single, description: "You undo a [[spells/lock]] spell."}
- {name: Face Change, school: alteration, level: expert, aim: self, days_per_rank: 1,
   description: You take on any humanoid look that you like. Your stats stay as they are.}

- name: Doppelganger
  school: alteration
  level: master
  aim: single
  lasts: 1 day
  description: >
    You take on the target's looks, Warrior ranks and Warrior skills. The GM decides which of its special abilities come too.
- {<<: *flesh, name: Dragonflesh, level: master, armor: 10}
- {name: Mass Paralyze, school: alteration, level: master, aim: area, status: paralyzed, lasts: 1 round,
   description: "Every target in the area is [[statuses/{{ status }}]]."}
- {<<: *telekinesis, name: Grand Telekinesis, level: master, amount: 425}
- {name: Cloud Form, school: alteration, level: master, aim: single, rounds_per_rank: 2, factor: 4,
   description: "The target's weight is divided by {{ factor }}, so that you can lift what nobody could."}
- {<<: *burden, name: Stone Form, level: master, factor: 4, per_rank: 2}
