format: 1
title: Every Word
summary: A variant that has each sort of text which a reader can meet.
credits: Written for the tests.
extends: ../warden
print: {reference: [weapons, talents]}
cards:
  weapons: {size: poker}
handouts: [screen]
