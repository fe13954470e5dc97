# Frozen: each formula beside what `rulesmith eval --json` gives for it, in every version.
values:
  winds: [calm]
  half(11): 6
characters:
- character: {virtues: {grit: 3, wit: 3}, relics: [moon_hood]}
  values:
    health: 14
    strike: "0"
