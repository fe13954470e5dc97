format: 1
title: Tamriel 2d6
summary: Warriors, thieves and mages of the Elder Scrolls, played with a handful of six-sided dice.
credits: |
  After *TES Homebrew: Core Rules* (2012), whose author is anonymous.
  This is an unofficial restatement of its mechanics, in our own words.
  The Elder Scrolls belongs to Bethesda Softworks.
theme:
  accent: "#1f5673"
  accent_dark: "#8cc6e6"
  logo: logo.svg
  cover: cover.svg
print:
  size: a4
  columns: 2
  reference: []
cards:
  spells: {size: poker, shows: [level, school, cost, ranks_needed, damage, aim, duration, description]}
