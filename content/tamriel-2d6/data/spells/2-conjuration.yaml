- &armor {name: Bound Armor (Novice), school: conjuration, level: novice, aim: self, rounds_per_rank: 2, armor: 1,
   description: "A suit of quality +{{ armor }}, light or heavy as you choose, forms over your clothes."}
- &weapon {name: Bound Weapon (Novice), school: conjuration, level: novice, aim: self, rounds_per_rank: 2, amount: 1,
   description: "Any weapon that you choose forms in your hand, with quality +{{ amount }}."}
- {name: Conjure Familiar, school: conjuration, level: novice, aim: summons, rounds_per_rank: 10, summons: familiar,
   description: "A [[npcs/familiar]] comes to fight at your side."}
- {name: Soul Trap, school: conjuration, level: novice, aim: single, rounds_per_rank: 1,
   description: "If the target dies while the spell lasts, its soul is drawn into a [soul gem](09-crafts.md#souls-and-gems)."}

- {<<: *armor, name: Bound Armor (Apprentice), level: apprentice, armor: 2}
- {<<: *weapon, name: Bound Weapon (Apprentice), level: apprentice, amount: 2}
- {name: Create Skeleton, school: conjuration, level: apprentice, aim: summons, rounds_per_rank: 5, summons: skeleton,
   description: "Bones lying near you rise and serve as a [[npcs/skeleton]]."}
- {name: Create Zombie, school: conjuration, level: apprentice, aim: summons, rounds_per_rank: 5, summons: zombie,
   description: "A corpse lying near you rises and serves as a [[npcs/zombie]]."}
- name: Necromantic Ritual
  school: conjuration
  level: apprentice
  aim: rider
  free: true
  lasts: Permanent
  casting_hours: 1
  ranks_each: 2
  description: >
    A spell that raises the dead takes {{ casting_hours }} hour to cast, and never wears off. You can keep one such
    servant for every {{ ranks_each }} ranks.

- {<<: *armor, name: Bound Armor (Adept), level: adept, armor: 3}
- {<<: *weapon, name: Bound Weapon (Adept), level: adept, amount: 3}
- {name: Conjure Atronach, school: conjuration, level: adept, aim: summons, rounds_per_rank: 3,
   summons: [flame_atronach, frost_atronach, storm_atronach],
   description: "A [[Flame Atronach]], [[Frost Atronach]] or [[Storm Atronach]] comes to fight at your side."}
- {name: Create Ghost, school: conjuration, level: adept, aim: summons, rounds_per_rank: 3, summons: ghost,
   description: "A [[npcs/ghost]] rises from a corpse and serves you. It can answer simple questions."}
- {name: Banish, school: conjuration, level: adept, aim: single,
   description: "A conjured creature is sent back, unless its summons was permanent."}
- name: Daedric Rite
  school: conjuration
  level: adept
  aim: self
  casting_hours: 1
  description: >
    In a rite of {{ casting_hours }} hour, you bargain with a Daedra of your choosing. Most pledge their soul and service
    for the right to call on its minions, but either side may propose other terms.
- {name: Summon Lesser Daedra, school: conjuration, level: adept, aim: summons, rounds_per_rank: 3, summons: lesser_daedra,
   description: "A [[Lesser Daedra]], such as a scamp, comes to fight at your side."}

- {<<: *armor, name: Bound Armor (Expert), level: expert, armor: 4}
- {<<: *weapon, name: Bound Weapon (Expert), level: expert, amount: 4}
- {name: Animate Corpse, school: conjuration, level: expert, aim: summons, rounds_per_rank: 2,
   description: "A body lying near you gets up and fights as it did in life, now on your side."}
- {name: Create Greater Skeleton, school: conjuration, level: expert, aim: summons, rounds_per_rank: 2, summons: greater_skeleton,
   description: "Bones lying near you rise and serve as a [[Greater Skeleton]]."}
- {name: Conjure Greater Daedra, school: conjuration, level: expert, aim: summons, rounds_per_rank: 2, summons: greater_daedra,
   description: "A [[Greater Daedra]], such as a daedroth, comes to fight at your side."}

- {<<: *armor, name: Bound Armor (Master), level: master, armor: 5}
- {<<: *weapon, name: Bound Weapon (Master), level: master, amount: 5}
- {name: Conjure Grand Daedra, school: conjuration, level: master, aim: summons, rounds_per_rank: 1, summons: grand_daedra,
   description: "A [[Grand Daedra]], such as a Dremora lord, comes to fight at your side."}
- {name: Create Wraith, school: conjuration, level: master, aim: summons, rounds_per_rank: 1, summons: wraith,
   description: "A bodiless [[npcs/wraith]] rises from a corpse and serves you. It remembers its whole life."}
- name: Create Revenant
  school: conjuration
  level: master
  aim: summons
  rounds_per_rank: 1
  amount: 1
  description: >
    A body lying near you rises, knowing all that it knew, with {{ amount }} more rank in every aspect and skill.
    Raising it again adds nothing further.
- {name: Bound Atronach, school: conjuration, level: master, aim: summons, lasts: Until it dies,
   summons: [flame_atronach, frost_atronach, storm_atronach],
   description: "A [[Flame Atronach]], [[Frost Atronach]] or [[Storm Atronach]] comes to fight at your side, and stays."}
- {name: Ritual of Undeath, school: conjuration, level: master, aim: self, lasts: Permanent, casting_hours: 1,
   description: "After a rite of {{ casting_hours }} hour you die, and rise [[special_abilities/undead]]. You can still gain XP."}
