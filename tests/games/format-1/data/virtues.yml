grit: {aliases: [Stamina]}
wit: {name: Wit & Wisdom}
