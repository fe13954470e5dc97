novice: {target: 3}
apprentice: {target: 6}
adept: {target: 9}
expert: {target: 12}
master: {target: 15}
heroic: {target: 18, ordinary: false}
legendary: {target: 21, ordinary: false}
epic: {target: 24, ordinary: false}
mythic: {target: 27, ordinary: false}
