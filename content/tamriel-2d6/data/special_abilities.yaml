- {name: Flame Touch, aliases: [Fire Touch], status: burned, description: &touch "Its melee attacks leave the target [[statuses/{{ status }}]]."}
- {name: Frost Touch, status: chilled, description: *touch}
- {name: Lightning Touch, status: shocked, description: *touch}
- name: Undead
  description: >
    Illusion spells and poison do nothing to it, nor do many natural hazards. It gains no XP, unless it is a vampire,
    a lich or the like.
- name: Incorporeal
  description: It passes through solid things. Only magic, and weapons that are silver, Daedric or enchanted, can hurt it.
- name: Atronach
  description: >
    Its own element cannot harm it. It always wears that element's cloak ([[Fire Cloak]], [[Lightning Cloak]] or [[Frost Cloak]]),
    and casts its bolt ([[Firebolt]], [[Lightning Bolt]] or [[Ice Spike]]) for no Magicka.
- name: Daedra
  description: Iron and steel weapons cannot hurt it unless they are magical. It must obey any Daedra that outranks it.
- &curse {name: Curse, modifier: -2, description: "Its victim takes {{ modifier }} on every roll."}
- {<<: *curse, name: Greater Curse, modifier: -4}
