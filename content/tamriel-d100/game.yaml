format: 1
title: Tamriel d100
summary: Characteristics, attributes and skills for Elder Scrolls characters, tested with percentile dice.
credits: |
  After "Defining a Character" in the *Unofficial Elder Scrolls RPG* (UESRPG), third edition.
  This is an unofficial restatement of its mechanics, in our own words.
  The Elder Scrolls belongs to Bethesda Softworks.
theme:
  accent: "#5b3f9e"
  accent_dark: "#bba6f2"
  logo: logo.svg
  cover: cover.svg
print:
  size: 6x9in
  columns: 1
  reference: []
