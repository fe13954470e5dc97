clothing: {weight: light, quality: 0, description: Ordinary clothes. A piece that you leave off counts as this.}
leather: {weight: light, quality: 1, description: Boiled hide.}
elven: {weight: light, quality: 2, description: Thin golden plates.}
scaled: {weight: light, quality: 3, description: Metal scales sewn on hide.}
imperial: {weight: light, quality: 3, description: The kit of the Legion.}
glass: {weight: light, quality: 4, description: The best of the light armors.}

iron: {weight: heavy, quality: 1, description: Plain and weighty.}
steel: {weight: heavy, quality: 1, special: 2, description: At its best against one-handed weapons.}
dwarven: {weight: heavy, quality: 2, description: Salvage from Dwemer ruins.}
steel_plate: {name: Steel Plate, weight: heavy, quality: 2, special: 3, description: "A knight's harness, at its best against one-handed weapons."}
orcish: {weight: heavy, quality: 3, description: The work of stronghold smiths.}
ebony: {weight: heavy, quality: 4, description: "Black, dense and rare."}
daedric: {weight: heavy, quality: 5, description: The best of the heavy armors.}
