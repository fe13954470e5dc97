strength: {abbreviation: Str, description: Muscle and build. It adds to weapon damage and to Fatigue.}
intelligence: {abbreviation: Int, description: Learning and reason. It sets your Magicka and improves potions and enchantments.}
willpower: {abbreviation: Wil, description: 'Resolve. It steadies your casting, brings Magicka back and adds to Fatigue.'}
agility: {abbreviation: Agi, description: 'Balance and deft hands. It helps you to hit, evade, sneak and pick locks and pockets, and adds to Fatigue.'}
speed: {abbreviation: Spd, description: Quickness. It decides how far you move and how early you act.}
endurance: {abbreviation: End, description: 'Toughness. It sets your Health, adds to Fatigue and restores them both.'}
personality: {abbreviation: Per, description: Charm and presence. It helps you to persuade and to deceive.}
