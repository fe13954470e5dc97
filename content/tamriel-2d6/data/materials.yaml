iron: {quality: 0, description: Cheap and found everywhere.}
steel: {quality: 1, description: The soldier's metal.}
silver: {quality: 1, special: 5, against: Werecreatures, description: "The bane of werecreatures, and able to wound the incorporeal."}
elven: {quality: 2, description: Light and golden.}
dwarven: {quality: 2, special: 3, against: Beasts, description: "Old Dwemer metal, at its best against beasts."}
orcish: {quality: 3, description: Rough to look at and hard to break.}
glass: {quality: 4, special: 3, against: Heavy armor, description: "Wickedly sharp, but less use against heavy armor."}
ebony: {quality: 4, description: "Black, dense and rare."}
daedric: {quality: 5, description: "The finest there is, and able to wound the incorporeal."}
