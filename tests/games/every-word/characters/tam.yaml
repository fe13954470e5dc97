name: Tam
careers: [{calling: fighter, rank: 1}]
scores: {might: 14, grace: 10, wits: 9}
trained: [athletics]
stance: high_guard
height: 3.5
blow: 2d4
blessed: true
resists: {fire: 1}
kit: [axe, maul]
allow: {fits_the_door: Half a giant., trained: Left school early.}
