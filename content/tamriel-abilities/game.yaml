format: 1
title: Tamriel Abilities
summary: The ability scores of an Elder Scrolls character, and everything that follows from them.
credits: |
  After the abilities page of the fan-made game at
  [elderscrollsttrpg.neocities.org](https://elderscrollsttrpg.neocities.org).
  This is an unofficial restatement of its mechanics, in our own words.
  The Elder Scrolls belongs to Bethesda Softworks.
theme:
  accent: "#1f6b5c"
  accent_dark: "#6fd0bb"
  logo: logo.svg
  cover: cover.svg
print:
  size: a5
  columns: 1
  reference: []
