name: Isaut
description: Keeps {{ braces }} and *stars*.
virtues: {grit: 11, Wit & Wisdom: 4}
relics: [Sun Blade, moon-hood]
pouch: [{size: 3}]
motto: No
step: {wit: -1}
health: 15
