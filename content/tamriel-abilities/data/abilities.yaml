strength:
  description: >
    Raw muscle. It counts toward [Health](03-attributes.md#health) and
    [Stamina](03-attributes.md#stamina), and sets your [Load](03-attributes.md#load).
agility:
  description: >
    Quick reactions, sure footing, and deft hands that follow the eye. It counts toward
    [Stamina](03-attributes.md#stamina) and [Armor Class](03-attributes.md#armor-class).
endurance:
  description: >
    How much hardship your body can bear. It counts toward
    [Health](03-attributes.md#health) and [Stamina](03-attributes.md#stamina).
intelligence:
  description: How well you learn and reason. It sets your [Magicka](03-attributes.md#magicka).
willpower:
  description: A mind that holds firm and keeps going. It counts toward [Stamina](03-attributes.md#stamina).
personality:
  description: Ease among people, and the knack of leading them or winning them over.
awareness:
  description: >
    What you notice around you, and what you make of it. It sets your
    [Initiative](03-attributes.md#initiative).
