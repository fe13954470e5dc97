axe: {grip: one_hand, traits: [keen], harm: 1d8, weight: 1.5, thrown: true, aliases: [hatchet], description: It splits logs.}
maul:
  grip: two_hands
  traits: [heavy, keen]
  harm: 2d6
  weight: 7
  wards: {fire: 1, frost: 2}
  share: all of it
  description: Heavier than an [[axe]], and {{ grip }}.
  allow: {light_enough: A giant made it., share: The giant says so.}
