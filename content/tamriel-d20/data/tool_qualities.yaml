novice: {bonus: 2}
apprentice: {bonus: 4}
journeyman: {bonus: 8}
master: {bonus: 10}
grandmaster: {bonus: 15}
