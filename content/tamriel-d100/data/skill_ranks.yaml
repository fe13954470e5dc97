# `modifier` and `cumulative_xp` are stated as printed, so that the compiler checks them.
untrained: {modifier: -20, description: Knows nothing of it}
novice: {value: 0, modifier: 0, xp_cost: 100, cumulative_xp: 100, description: Knows the rudiments}
apprentice: {value: 1, modifier: +10, xp_required: 1000, xp_cost: 200, cumulative_xp: 300, description: Has the basics}
journeyman: {value: 2, modifier: +20, xp_required: 2500, xp_cost: 300, cumulative_xp: 600, description: Does it competently}
adept: {value: 3, modifier: +30, xp_required: 4000, xp_cost: 400, cumulative_xp: 1000, description: Is long practiced or well taught}
expert: {value: 4, modifier: +40, xp_required: 5500, xp_cost: 500, cumulative_xp: 1500, description: Works at a professional's level}
master: {value: 5, modifier: +50, xp_required: 7000, xp_cost: 800, cumulative_xp: 2300, description: Has mastered all of it}
