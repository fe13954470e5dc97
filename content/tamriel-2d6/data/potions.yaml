minor: {restores: 2, level: novice}
regular: {restores: 4, level: apprentice}
plentiful: {restores: 6, level: adept}
vigorous: {restores: 8, level: expert}
extreme: {restores: 10, level: master}
ultimate:
  restores: 10
  description: The stat stays at {{ restores }} until the encounter ends. The recipe is lost.
