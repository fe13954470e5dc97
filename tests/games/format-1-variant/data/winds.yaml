calm: {roll: 2-12}
gale_strong: {remove: true}
