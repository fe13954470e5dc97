- &heal {name: Heal, school: restoration, level: novice, aim: self, healing: 5, description: "You regain {{ healing }} Health."}
- {name: Lesser Ward, school: restoration, level: novice, aim: self, amount: 4,
   description: "Stop a {{ level }} spell, or take {{ amount }} less damage from a greater one. You can cast this out of turn."}

- {<<: *heal, name: Fast Healing, level: apprentice, healing: 10}
- &hands {name: Healing Hands, school: restoration, level: apprentice, aim: single, healing: 5,
   description: "Someone near you regains {{ healing }} Health."}
- &ward {name: Steadfast Ward, school: restoration, level: apprentice, aim: self, amount: 8,
   description: "Stop a spell of up to {{ level }} level, or take {{ amount }} less damage from a greater one. You can cast this out of turn."}
- {name: Turn Lesser Undead, school: restoration, level: apprentice, aim: single, status: fear, lasts: As the GM rules,
   description: "[[statuses/{{ status }}]] seizes one of the lesser undead."}

- {<<: *heal, name: Close Wounds, level: adept, healing: 15}
- {<<: *hands, name: Heal Other, level: adept, healing: 10}
- {<<: *ward, name: Greater Ward, level: adept, amount: 12}
- {name: Purify, school: restoration, level: adept, aim: single, description: Every poison at work in the target is gone.}
- {name: Repel Lesser Undead, school: restoration, level: adept, aim: area, status: fear, lasts: As the GM rules,
   description: "[[statuses/{{ status }}]] seizes all the lesser undead in the area."}
- {name: Turn Undead, school: restoration, level: adept, aim: single, status: fear, lasts: As the GM rules,
   description: "[[statuses/{{ status }}]] seizes one of the lesser or greater undead."}

- {<<: *heal, name: Grand Healing, level: expert, healing: 20}
- {name: Regeneration, school: restoration, level: expert, aim: area, healing: 10,
   description: "Those you choose near you regain {{ healing }} Health."}
- {<<: *ward, name: Grand Ward, level: expert, amount: 16}
- {name: Balm, school: restoration, level: expert, aim: single, rounds_per_rank: 1, prevents: poisoned,
   description: "The target cannot be [[statuses/{{ prevents }}]]."}
- {name: Repel Undead, school: restoration, level: expert, aim: area, status: fear, lasts: As the GM rules,
   description: "[[statuses/{{ status }}]] seizes all the lesser and greater undead in the area."}
- {name: Circle of Protection, school: restoration, level: expert, aim: self, rounds_per_rank: 1,
   description: The undead cannot come near you.}

- {name: Miracle of Life, school: restoration, level: master, aim: area,
   description: "You, and whomever you choose near you, regain all Health and shed every status."}
- {name: Perfect Ward, school: restoration, level: master, aim: self,
   description: "Stop a spell of up to {{ level }} level. You can cast this out of turn."}
- {name: Bane of the Undead, school: restoration, level: master, aim: area, status: fear, lasts: As the GM rules,
   description: "[[statuses/{{ status }}]] seizes all the undead in the area, even the grand, and they are [[statuses/burned]]."}
