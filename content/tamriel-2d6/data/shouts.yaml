- {name: Unrelenting Force, description: Your voice strikes like a battering ram., aliases: [Fus Ro Dah, Fus Roh Dah]}
- {name: Marked for Death, description: Your voice saps a foe's life and armor., aliases: [Krii Lun Aus]}
- name: Elemental Fury
  description: Your voice gives your arm the speed of the wind. It fails if your weapon is enchanted.
  aliases: [Su Grah Dun, Suh Grah Dun]
