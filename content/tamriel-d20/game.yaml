format: 1
title: Tamriel d20
summary: Adventures in the world of the Elder Scrolls, where you grow by doing and a twenty-sided die decides.
credits: |
  After *TES TTRPG* by Lucia Ceionia. This is an unofficial restatement of its mechanics, in our own words.
  The Elder Scrolls belongs to Bethesda Softworks.
theme:
  accent: "#8a2b1f"
  accent_dark: "#e9ab7c"
  logo: logo.svg
  cover: cover.svg
print:
  size: letter
  columns: 2
  reference: [spells, powers]
cards:
  spells: {size: poker, shows: [school, cost, difficulty, summary, description]}
handouts: [gm-screen]
