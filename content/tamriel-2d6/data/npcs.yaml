- {name: Peasant, group: people, health: 5, magicka: 1, stamina: 1, attack: 0, damage: 0, armor: 0,
   description: "A farmer, a porter or anyone else who would rather not fight."}
- {name: Bandit, group: people, health: 9, magicka: 1, stamina: 3, attack: 2, damage: 1, armor: 2, thief_skills: 2,
   description: A common robber of the roads.}
- {name: Bandit Mage, group: people, health: 8, magicka: 3, stamina: 3, attack: 2, damage: 1, armor: 2-4, thief_skills: 1,
   schools: {apprentice: 2}, description: An outlaw with a little schooling.}
- {name: Bandit Leader, group: people, health: 18, magicka: 2, stamina: 5, attack: 3, damage: 2, armor: 4-6, thief_skills: 3,
   schools: {novice: 1}, description: The head of a raiding party.}
- {name: Bandit Sorcerer, group: people, health: 15, magicka: 6, stamina: 4, attack: 2, damage: 1, armor: 4, thief_skills: 2,
   schools: {adept: 2, apprentice: 1, novice: 1}, description: A trained mage gone to the bad.}
- name: Bandit Chief
  group: people
  health: 25
  magicka: 3
  stamina: 7
  attack: 3
  damage: 3
  armor: 6
  thief_skills: 3
  schools: {apprentice: 1}
  description: The ruler of a whole camp.
  allow: {health_fits: "The original prints this Health, which falls between two Warrior ranks."}
- name: Guard
  group: people
  lead: 1
  description: A guard has no fixed figures. In everything, a guard is {{ lead }} better than the best of the player characters.

- {name: Familiar, group: summons, health: 6, magicka: 1, stamina: 2, attack: 1, damage: 1, armor: 1,
   description: A spirit in the shape of an animal.}
- {name: Zombie, group: summons, health: 9, magicka: 1, stamina: 1, attack: 1, damage: 2, armor: 3,
   abilities: [undead], description: A shambling corpse.}
- {name: Skeleton, group: summons, health: 6, magicka: 1, stamina: 2, attack: 2, damage: 1, armor: 2,
   abilities: [undead], description: Bones held together by magic.}
- {name: Ghost, group: summons, health: 7, magicka: 2, stamina: 2, attack: 2, damage: 2, armor: 1,
   destruction: novice, abilities: [undead, incorporeal, frost_touch, curse], description: The cold shade of someone dead.}
- {name: Greater Skeleton, group: summons, health: 20, magicka: 4, stamina: 6, attack: 4, damage: 2,
   schools: {apprentice: 1}, abilities: [undead], description: The bones of a champion.}
- {name: Wraith, group: summons, abilities: [undead, incorporeal, frost_touch, greater_curse],
   description: A wraith has the figures of the person from whose corpse it rose.}
- {name: Flame Atronach, group: summons, health: 14, magicka: 1, stamina: 6, attack: 2, damage: 2, armor: 3,
   abilities: [atronach, flame_touch], free_spells: [firebolt], description: A dancing figure of fire.}
- {name: Frost Atronach, group: summons, health: 16, magicka: 1, stamina: 4, attack: 3, damage: 2, armor: 4,
   abilities: [atronach, frost_touch], free_spells: [ice_spike], description: A giant of living ice.}
- {name: Storm Atronach, group: summons, health: 15, magicka: 1, stamina: 5, attack: 2, damage: 2, armor: 3,
   abilities: [atronach, lightning_touch], free_spells: [lightning_bolt], description: A whirl of stone and lightning.}
- {name: Lesser Daedra, aliases: [Scamp], group: summons, health: 10, magicka: 3, stamina: 5, attack: 1, damage: 1, armor: 2,
   thief_skills: 2, schools: {novice: 2}, abilities: [daedra], free_spells: [firebolt], description: "A scamp, or its like."}
- {name: Greater Daedra, aliases: [Dremora Churl], group: summons, health: 18, magicka: 4, stamina: 4, attack: 3, damage: 3, armor: 5,
   thief_skills: 2, schools: {apprentice: 2}, abilities: [daedra], free_spells: [fireball, poison_health],
   description: "A Dremora churl, or its like."}
- {name: Grand Daedra, aliases: [Dremora Lord], group: summons, health: 28, magicka: 8, stamina: 8, attack: 4, damage: 5, armor: 8,
   thief_skills: 4, destruction: expert, schools: {adept: 2}, abilities: [daedra], free_spells: [incinerate, rout],
   description: "A Dremora lord, or its like."}

- {name: Basic Animal, group: animals, health: 3, magicka: 1, stamina: 1, attack: 1, damage: 1, armor: 1,
   description: Any small creature of field or dungeon.}
- {name: Horse, group: animals, health: 7, magicka: 1, stamina: 1, attack: 1, damage: 1, armor: 1-2,
   description: A mount or a beast of burden.}
- {name: Wolf, group: animals, health: 9, magicka: 1, stamina: 3, attack: 2, damage: 2, armor: 2,
   description: A hunter that seldom comes alone.}
- {name: Bear, group: animals, health: 15, magicka: 1, stamina: 3, attack: 2, damage: 2, armor: 3,
   description: The owner of the cave that you meant to sleep in.}
