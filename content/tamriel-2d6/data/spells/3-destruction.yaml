- &bolt {name: Flames, school: destruction, level: novice, aim: single, damage: 4, status: burned,
   description: "The target takes {{ damage }} damage and is [[statuses/{{ status }}]]."}
- {<<: *bolt, name: Sparks, status: shocked}
- {<<: *bolt, name: Frostbite, status: chilled}

- {<<: *bolt, name: Firebolt, level: apprentice, damage: 8, status: burned}
- {<<: *bolt, name: Lightning Bolt, level: apprentice, damage: 8, status: shocked}
- {<<: *bolt, name: Ice Spike, level: apprentice, damage: 8, status: chilled}
- &rune
  name: Fire Rune
  school: destruction
  level: apprentice
  aim: area
  damage: 4
  status: burned
  lasts: Until set off
  ranks_each: 3
  description: >
    Whoever steps on the rune takes {{ damage }} damage and is [[statuses/{{ status }}]]. You can keep one rune for every {{ ranks_each }} ranks.
- {<<: *rune, name: Lightning Rune, status: shocked}
- {<<: *rune, name: Frost Rune, status: chilled}
- &leech {name: Leech Health, school: destruction, level: apprentice, aim: single, drain: 2, stat: Health,
   description: "The target loses {{ drain }} {{ stat }}, and you gain it."}
- {<<: *leech, name: Leech Stamina, stat: Stamina}
- {<<: *leech, name: Leech Magicka, stat: Magicka}
- {name: Disintegrate Armor, school: destruction, level: apprentice, aim: single, amount: 2,
   description: "The target's armor loses {{ amount }} quality. If that leaves it none, it crumbles away."}

- &ball {name: Fireball, school: destruction, level: adept, aim: burst, damage: 10, status: burned,
   description: "The target and those around it take {{ damage }} damage and are [[statuses/{{ status }}]]."}
- {<<: *ball, name: Chain Lightning, status: shocked}
- {<<: *ball, name: Ice Storm, status: chilled}
- &cloak {name: Fire Cloak, school: destruction, level: adept, aim: area, damage: 4, status: burned, rounds_per_rank: 1,
   description: "Each round, those near you take {{ damage }} damage and are [[statuses/{{ status }}]]."}
- {<<: *cloak, name: Lightning Cloak, status: shocked}
- {<<: *cloak, name: Frost Cloak, status: chilled}
- &poison {name: Poison Health, school: destruction, level: adept, aim: single, drain: 3, stat: Health, status: poisoned,
   rounds_per_rank: 1/2, description: "The target is [[statuses/{{ status }}]], and loses {{ drain }} {{ stat }} each round."}
- {<<: *poison, name: Poison Stamina, stat: Stamina}
- {<<: *poison, name: Poison Magicka, stat: Magicka}
- {name: Disintegrate Weapon, school: destruction, level: adept, aim: single, amount: 2,
   description: "The target's weapon loses {{ amount }} quality. If that leaves it none, it crumbles away."}

- {<<: *bolt, name: Incinerate, level: expert, damage: 16, status: burned}
- {<<: *bolt, name: Thunderbolt, level: expert, damage: 16, status: shocked}
- {<<: *bolt, name: Icy Spear, level: expert, damage: 16, status: chilled}
- &wall {name: Wall of Flames, school: destruction, level: expert, aim: area, damage: 8, status: burned, rounds_per_rank: 1,
   description: "Whoever crosses the wall takes {{ damage }} damage and is [[statuses/{{ status }}]]."}
- {<<: *wall, name: Wall of Lightning, status: shocked}
- {<<: *wall, name: Wall of Frost, status: chilled}
- {<<: *leech, name: Drain Health, level: expert, drain: 6, stat: Health}
- {<<: *leech, name: Drain Stamina, level: expert, drain: 6, stat: Stamina}
- {<<: *leech, name: Drain Magicka, level: expert, drain: 6, stat: Magicka}

- &storm {name: Firestorm, school: destruction, level: master, aim: area, damage: 20, status: burned,
   description: "Everyone in the area except you takes {{ damage }} damage and is [[statuses/{{ status }}]]."}
- {<<: *storm, name: Lightningstorm, aliases: [Lightning Storm], status: shocked}
- {<<: *storm, name: Blizzard, status: chilled}
- {name: Vampiric Cloud, school: destruction, level: master, aim: area, drain: 4, rounds_per_rank: 1/2,
   description: "Name Health, Stamina or Magicka as you cast. Each round, every target in the area loses {{ drain }} of it, and you gain it all."}
- {name: Plague, school: destruction, level: master, aim: area, drain: 2, rounds_per_rank: 1/2,
   description: "Each round, every target in the area loses {{ drain }} Health, {{ drain }} Stamina and {{ drain }} Magicka."}
