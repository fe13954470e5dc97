# Short records fit on a line each. A long table can be a spreadsheet instead, saved as weapons.csv.
dagger: {damage: 1d4, attribute: agility, price: 2}
axe: {damage: 1d8, attribute: might, price: 8}
bow: {damage: 1d6, attribute: agility, price: 12}
