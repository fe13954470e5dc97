quick: {base_fatigue: 0, max_fatigue: 1, description: Handy weapons that you can swing all day.}
standard: {base_fatigue: 1, max_fatigue: 3, description: The everyday arms of war and the hunt.}
great: {base_fatigue: 2, max_fatigue: 5, description: Two-handed weapons that repay all the effort you can give.}
