- name: The Warrior
  group: guardian
  powers: [wayward]
  description: Born with a sure hand, you hit more often with any weapon.
- name: The Mage
  group: guardian
  powers: [fay]
  description: Magic comes easily to you. You have more Magicka, and pay no price for it.
- name: The Thief
  group: guardian
  powers: [akaviri_danger_sense]
  description: You feel a blow coming, and are harder to hit.
- name: The Lady
  group: charge
  powers: [ladys_favor, ladys_grace]
  description: You are gracious in company and patient in hardship.
- name: The Steed
  group: charge
  powers: [charioteer]
  description: Restless and swift, you move farther and act sooner.
- name: The Lord
  group: charge
  powers: [blood_of_the_north, trollkin]
  description: You can heal like a troll, and like a troll you burn.
- name: The Apprentice
  group: charge
  powers: [elfborn]
  description: You have a deep well of Magicka, and lie open to the spells of others.
- name: The Atronach
  group: charge
  powers: [wombburn]
  description: You hold the most Magicka of all, but it never returns unaided. You must drink it from hostile spells.
- name: The Ritual
  group: charge
  powers: [blessed_word, blessed_touch, maras_gift]
  description: The gods watch over you. The undead shrink away, and once a day your wounds close.
- name: The Lover
  group: charge
  powers: [mooncalf, lovers_kiss]
  description: You are graceful, and can hold a foe spellbound at the cost of all your breath.
- name: The Shadow
  group: charge
  powers: [moonshadow]
  description: Once a day you can step out of sight.
- name: The Tower
  group: charge
  powers: [beggars_nose, tower_key]
  description: You sense what lies behind a door, and once a day you can open it.
- name: The Serpent
  group: serpent
  powers: [star_curse]
  description: The wandering sign gives you a venomous touch, which hurts you too.
