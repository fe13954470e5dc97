- name: Breton
  folk: human
  aspect: mage
  major_skill: conjuration
  minor_skills: [alchemy, alteration, illusion, restoration, speech]
  resists: 4
  description: Magic runs in Breton blood. Every Destruction spell deals you {{ resists }} less damage.
- name: Nord
  folk: human
  aspect: warrior
  major_skill: two_handed
  minor_skills: [block, light_armor, one_handed, smithing, speech]
  resists: 4
  description: Nords are the proud fighters of the north. Frost of any kind deals you {{ resists }} less damage.
- name: Redguard
  folk: human
  aspect: warrior
  major_skill: one_handed
  minor_skills: [alteration, archery, destruction, smithing]
  resists: 1
  description: Redguards come from Hammerfell and the Alik'r sands. Poison of any kind deals you {{ resists }} less damage.
  allow: {all_minor_skills: "The original gives Redguards one minor skill fewer than the other races, and we do not guess the missing one."}
- name: Imperial
  folk: human
  free_choice: true
  description: >
    The people of Cyrodiil turn their hands to anything. You have no special gift, but you choose your own aspect,
    major skill and {{ minor_skill_count }} minor skills.

- name: Bosmer
  aliases: [Wood Elf]
  folk: elf
  aspect: thief
  major_skill: light_armor
  minor_skills: [alchemy, archery, lockpicking, pickpocket, sneak]
  description: The Wood Elves of Valenwood tread lightly. Your weight never sets off a pressure plate or anything like one.
- name: Altmer
  aliases: [High Elf]
  folk: elf
  aspect: mage
  major_skill: illusion
  minor_skills: [alteration, conjuration, destruction, mysticism, restoration]
  regains: 2
  description: The High Elves of Summerset are old masters of magic. Once a day, you can regain {{ regains }} Magicka in an instant.
- name: Dunmer
  aliases: [Dark Elf]
  folk: elf
  aspect: mage
  major_skill: destruction
  minor_skills: [alchemy, alteration, illusion, light_armor, sneak]
  resists: 4
  description: >
    The Dark Elves of Morrowind have skin like ash. Fire deals you {{ resists }} less damage, though being Burned
    hurts you as it does anyone.
- name: Orc
  aliases: [Orsimer]
  folk: elf
  aspect: warrior
  major_skill: heavy_armor
  minor_skills: [block, enchanting, one_handed, smithing, two_handed]
  regains: 2
  description: The Orsimer of Orsinium are fierce and far-flung. Once a day, your fury restores {{ regains }} Stamina in an instant.

- name: Argonian
  folk: beast
  aspect: thief
  major_skill: lockpicking
  minor_skills: [alteration, light_armor, pickpocket, restoration, sneak]
  claws: 2
  description: >
    Argonians are the inscrutable reptile folk of Black Marsh. You breathe water as easily as air, and your claws are
    unarmed weapons of quality +{{ claws }}.
- name: Khajiit
  folk: beast
  aspect: thief
  major_skill: sneak
  minor_skills: [alchemy, archery, lockpicking, pickpocket, one_handed]
  claws: 2
  description: >
    Khajiit are the sly cat folk of Elsweyr. No shadow is too deep for your eyes, and your claws are unarmed weapons of
    quality +{{ claws }}.
