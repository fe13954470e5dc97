- name: Ability
  constant: true
  description: Always at work. You never need to use it.
- name: Greater Power
  description: Usable once a day. It is free, and cannot fail.
- name: Lesser Power
  description: Usable at will. It cannot fail, but some cost Magicka.
- name: Spell
  rolled: true
  description: Usable while your Magicka lasts. It takes a casting roll, which may fail.
