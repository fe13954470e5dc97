- {name: Courage, school: illusion, level: novice, aim: single, rounds_per_rank: 1, amount: 4, armor: 1, prevents: [fear, fury, calm],
   description: "While it lasts, the target has {{ amount }} more Health and {{ armor }} more Total Armor, and is proof against Fear, Fury and Calm."}
- {name: Fury, school: illusion, level: novice, aim: single, rounds_per_rank: 1, status: fury,
   description: "[[statuses/fury]] seizes the target, which turns on everyone around it, the closest first."}
- {name: Night Eye, school: illusion, level: novice, aim: self, rounds_per_rank: 1, description: Darkness hides nothing from you.}

- {name: Calm, school: illusion, level: apprentice, aim: single, rounds_per_rank: 1, status: calm,
   description: "[[statuses/calm]] settles on the target, which cannot attack. Damage to it breaks the spell."}
- {name: Fear, school: illusion, level: apprentice, aim: single, rounds_per_rank: 1, status: fear,
   description: "[[statuses/fear]] seizes the target, which flees from you."}
- {name: Muffle, school: illusion, level: apprentice, aim: self, rounds_per_rank: 1, amount: 1,
   description: "Roll Sneak as if you had spent {{ amount }} Stamina on it."}
- {name: Silence, school: illusion, level: apprentice, aim: single, rounds_per_rank: 1,
   description: The target can neither speak nor cast.}

- &rally {name: Rally, school: illusion, level: adept, aim: area, rounds_per_rank: 1, amount: 8, armor: 2, prevents: [fear, fury, calm],
   description: "While it lasts, targets near you have {{ amount }} more Health and {{ armor }} more Total Armor, and are proof against Fear, Fury and Calm."}
- {name: Frenzy, school: illusion, level: adept, aim: burst, rounds_per_rank: 1, status: fury,
   description: "[[statuses/{{ status }}]] seizes the target and those around it."}
- {name: False Image, school: illusion, level: adept, aim: area, rounds_per_rank: 5,
   description: "You make a sight that is not there, and can change it at will."}
- {name: False Noise, school: illusion, level: adept, aim: area, rounds_per_rank: 5,
   description: "You make a sound that is not there, and can change it at will."}

- {name: Invisibility, school: illusion, level: expert, aim: self, rounds_per_rank: 1, amount: 2,
   description: "Roll Sneak as if you had spent {{ amount }} Stamina on it. [[Muffle]] adds to this."}
- {name: Pacify, school: illusion, level: expert, aim: burst, rounds_per_rank: 1, status: calm,
   description: "[[statuses/{{ status }}]] settles on the target and those around it. Damage to any of them breaks the spell."}
- {name: Rout, school: illusion, level: expert, aim: burst, rounds_per_rank: 1, status: fear,
   description: "[[statuses/{{ status }}]] seizes the target and those around it."}
- {name: Doldrum, school: illusion, level: expert, aim: area, rounds_per_rank: 1,
   description: No target in the area can speak or cast.}

- {<<: *rally, name: Call to Arms, level: master, amount: 12, armor: 3}
- &mayhem {name: Mayhem, school: illusion, level: master, aim: area, rounds_per_rank: 1, status: fury,
   description: "[[statuses/{{ status }}]] seizes whomever you choose in the area."}
- {name: Harmony, school: illusion, level: master, aim: area, rounds_per_rank: 1, status: calm,
   description: "[[statuses/{{ status }}]] settles on whomever you choose in the area. Damage frees only the one who takes it."}
- {<<: *mayhem, name: Hysteria, status: fear}
- {name: False Truth, school: illusion, level: master, aim: area, rounds_per_rank: 1,
   description: You make an illusion that only a touch can expose.}
