# Heaviest first: a tie between types goes to the earlier.
heavy: {skill: heavy_armor, evasion_share: 0, description: 'Stops the most damage, and does nothing for Evasion.'}
light: {skill: light_armor, evasion_share: 1/4, description: 'Stops some damage, and leaves you room to dodge.'}
unarmored: {skill: unarmored, evasion_share: 1/2, description: Clothes or nothing. You rely on not being hit.}
