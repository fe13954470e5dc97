petty: {level: novice, price: 5, description: Holds the soul of a rat.}
lesser: {level: apprentice, price: 10, description: Holds the soul of a wolf or a horse.}
common: {level: adept, price: 50, description: Holds the soul of a bear or a mountain lion.}
greater: {level: expert, price: 100, description: Holds the soul of an atronach or a werewolf.}
grand: {level: master, price: 500, description: "Holds the soul of a Dremora lord, a master vampire or a beast of legend."}
black: {level: master, description: Holds the soul of a person. It counts as Grand.}
