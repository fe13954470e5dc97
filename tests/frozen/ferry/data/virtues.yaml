grit:
wit: {aliases: [Cunning]}
