- {name: Archery, aspect: warrior, description: "Hitting with a bow or crossbow, and doing so from farther off."}
- {name: Block, aspect: warrior, description: Turning a blow aside with a shield or a weapon.}
- {name: Hand to Hand, aspect: warrior, description: "Hitting with fists, claws or gauntlets."}
- {name: Heavy Armor, aspect: warrior, description: Taking blows on plate. It adds to your Total Armor while you wear heavy armor.}
- {name: One-Handed, aspect: warrior, description: Hitting with a weapon held in one hand.}
- {name: Two-Handed, aspect: warrior, description: Hitting with a weapon that needs both hands.}
- {name: Smithing, aspect: warrior, description: "Forging and repairing weapons, armor and other metalwork."}

- {name: Alchemy, aspect: thief, description: "Brewing potions, poisons and elixirs, and telling what is in them."}
- {name: Light Armor, aspect: thief, description: Rolling with a blow. It adds to your Total Armor while you wear light armor.}
- {name: Lockpicking, aspect: thief, description: Opening a lock without its key.}
- {name: Pickpocket, aspect: thief, description: "Taking from what someone carries, or adding to it, unnoticed."}
- {name: Sneak, aspect: thief, description: Going unseen and unheard. An attack from hiding is a critical hit.}
- {name: Speech, aspect: thief, description: "Persuading, lying, haggling and performing."}
- {name: Trapsmithing, aspect: thief, description: "Spotting, disarming and setting traps."}

- {name: Enchanting, aspect: mage, description: "Binding spells into objects, and recognizing those already bound."}
- name: Alteration
  aspect: mage
  school: true
  description: The school that changes what is there. It hardens skin, lightens loads and grants passing boons.
- name: Conjuration
  aspect: mage
  school: true
  description: The school that calls and binds. It brings forth Daedra, phantom arms and the walking dead.
- name: Destruction
  aspect: mage
  school: true
  description: The school of fire, frost and lightning. It wounds, drains and leaves statuses behind.
- name: Illusion
  aspect: mage
  school: true
  description: The school of the mind. It hides friends and sets foes fleeing or fighting each other.
- name: Mysticism
  aspect: mage
  school: true
  description: The school of the inexplicable. It bends distance, reshapes other spells and lends skill.
- name: Restoration
  aspect: mage
  school: true
  description: The school of life. It closes wounds, wards off spells and drives away the undead.
