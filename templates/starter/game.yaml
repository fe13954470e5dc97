# A line that starts with # is a comment. Rulesmith skips it.
format: 1
title: "My Game"
summary: "A small game of daring deeds, played with two dice."

# To use a setting below, delete the # and the space in front of each of its lines.
# credits: "Written by me, and tested by my friends."
# theme:
#   accent: "#1d5c8a"
