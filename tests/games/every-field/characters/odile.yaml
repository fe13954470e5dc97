name: "Odile: <i>#1</i>"
description: |
  Two lines,
  with "quotes".
level: 3
share: 1.5
blessed: yes
luck: 2d4
stance: on guard
affinity: {fire: 6, constructor: 2, proto: 3, ether: 1}
grudges: {fire: "No"}
wards: {day: {proto: 2}}
songs: {night: [fire, ether]}
charms: [ember]
moods: [calm]
throws: [[1, 2], [6]]
heirloom: {name: Old Knife, runes: [{element: fire, depth: 2}]}
tools: [{name: Maul, damage: 2d6, keen: true}]
stowed: {belt: {}}
cost: 1
allow:
  balanced.fire: She was born in a forge.
  cost: The guild pays the rest.
