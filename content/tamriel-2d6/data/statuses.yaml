- name: Burned
  cause: Fire
  amount: 1
  rounds: 5
  description: >
    You are on fire, and take {{ amount }} damage as each of your turns ends. The flames die after {{ rounds }} rounds,
    or when you spend your action to put them out.
- name: Shocked
  cause: Lightning
  amount: 1
  description: Each point of damage from whatever shocked you also costs you {{ amount }} Magicka.
- name: Chilled
  cause: Frost
  amount: 1
  description: Each point of damage from whatever chilled you also costs you {{ amount }} Stamina.
- {name: Halted, cause: A critical hit with a bow, description: You cannot move on your turn.}
- {name: Stunned, cause: An unarmed critical hit, description: "You can move on your turn, but cannot take an action."}
- name: Paralyzed
  cause: Some spells and poisons
  description: You can neither move nor act on your next turn. You cannot evade or block, so every attack hits you.
- name: Poisoned
  cause: Poisons and some Destruction spells
  description: You lose Health, Stamina or Magicka each turn. The poison says how much, and for how long.
- {name: Calm, cause: Illusion, description: You cannot attack. Any damage ends it.}
- {name: Fury, cause: Illusion, description: "You attack whoever is closest, with whatever you have."}
- name: Fear
  cause: Illusion, or Restoration for the undead
  description: You run headlong from what frightened you, and attack only if you cannot get away.
