format: 1
title: Prowess
summary: A handful of attributes, one roll, and a pool of dice to spend in a fight.
credits: |
  After "Stats and Attributes", from the world of Terria on [World Anvil](https://www.worldanvil.com).
  This is an unofficial restatement of its mechanics, in our own words.
theme:
  accent: "#a8431c"
  accent_dark: "#f2a07b"
  logo: logo.svg
  cover: cover.svg
print:
  size: a5
  columns: 1
  reference: []
