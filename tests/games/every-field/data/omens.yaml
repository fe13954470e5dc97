crow: {roll: 1-9}
comet: {roll: 10-20}
