# Frozen: each formula beside what `rulesmith eval --json` gives for it, in every version.
values:
  '[tithe, third, luck]': [0.1, 1/3, 7/12]
  motto: Onward
  squares: {"1": 1, "2": 4, "3": 9}
  half(-3): -2
  share(relics.sun_blade, 5): 4.8
  virtues.stamina.id: grit
  '[lookup(ranks, n).step for n in [0, 4, 5, 9, 10, 999]]': [-1, -1, 0, 0, 1, 1]
  ranks: ["1", "2", "3"]
  winds: [calm, gale_strong]
  lookup(fates, 100): fair
  '[w.name for w in wares]': [Rope, =Lens]
  '[w.dozen for w in wares]': [18, 240]
  wares.rope.tags: [long, dry]
  wares.lens.lends: {wit: 2}
  wares.lens.rare: true
  relics.sun_blade.slot: two hands
  relics.sun_blade.code: "1e3"
  relics.sun_blade.reach: -3..-1
  relics.sun_blade.charges: [{size: 2}, {name: Spark, size: 1}, {name: Flare, size: 9}]
  relics.sun_blade.rhymes: {wit: [fit, "No"]}
  relics.sun_blade.rhymes.grit: []
  relics.sun_blade.ward: {grit: {"1": 1, "2": 2}}
  relics.sun_blade.twin.power: 7
  relics.moon_hood.damage: null
  relics.moon_hood.wards.day.grit: 3
  '[floor(-1.5), ceil(-1.5), trunc(-1.5), round(-1.5), abs(-2), clamp(9, 1, 3), -7 % 3]': [-2, -1, -1, -1, 2, 3, 2]
  '[count(steps), sum(steps), min(steps), max(1, 4), first(steps), steps[2], mean(steps)]': [3, 6, 1, 4, 1, 2, 2]
  'all(n > 0 for n in steps) and not any(n > 3 for n in steps) or 4 not in steps': true
  'join(unique(list(n // 2 for n in steps)), "/") + text(none ?? 1) + signed(2) + percent(third)': 0/11+233.3%
  '[dice(2, 4) * 2 - 1, highest(1, 2d6), lowest(1, d4 + d6), explode(d6, 1)]':
    [2d4 * 2 - 1, "highest(1, 2d6)", "lowest(1, 1d6 + 1d4)", "explode(1d6, 1)"]
  mean(roll(if r > 4 then r else 0 for r in d6)): 11/6
characters:
- character: characters/isaut.yaml
  values:
    step: {grit: 1, wit: -1}
    health: 15
    strike: 2d6 + 4
    motto: "No"
    description: Keeps {{ braces }} and *stars*.
    self.pouch.1.doubled: 6
