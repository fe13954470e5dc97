- name: Fus
  shout: unrelenting_force
  place: 1
  cooldown: 3
  amount: 2
  description: The target takes −{{ amount }} on its next roll. Small things, such as books and trinkets, are blown back.
- name: Ro
  aliases: [Roh]
  shout: unrelenting_force
  place: 2
  cooldown: 6
  description: One target is [[statuses/paralyzed]]. Things as big as weapons and chairs are blown back.
- name: Dah
  shout: unrelenting_force
  place: 3
  cooldown: 9
  description: Everyone in the shout's path is [[statuses/paralyzed]]. People and heavy furniture are blown back.

- &marked
  name: Krii
  shout: marked_for_death
  place: 1
  cooldown: 3
  amount: 1
  rounds: 10
  description: The target loses {{ amount }} Health, and its Total Armor is {{ amount }} lower for {{ rounds }} rounds.
- {<<: *marked, name: Lun, place: 2, cooldown: 6, amount: 2}
- {<<: *marked, name: Aus, place: 3, cooldown: 9, amount: 3}

- {name: Su, aliases: [Suh], shout: elemental_fury, place: 1, cooldown: 5, amount: 1, rounds: 2,
   description: &fury "For {{ rounds }} rounds, roll every attack as if you had spent {{ amount }} Stamina on it."}
- {name: Grah, shout: elemental_fury, place: 2, cooldown: 9, amount: 2, rounds: 3, description: *fury}
- {name: Dun, shout: elemental_fury, place: 3, cooldown: 12, amount: 3, rounds: 3, description: *fury}
