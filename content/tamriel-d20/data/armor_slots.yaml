boots: {}
cuirass: {aliases: [Chest]}
gauntlets: {aliases: [Hands]}
greaves: {aliases: [Legs]}
helmet: {}
shield: {main: false}
