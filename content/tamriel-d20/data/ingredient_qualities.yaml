poor: {potency: 0}
common: {potency: 3}
rare: {potency: 6}
epic: {potency: 9}
legendary: {potency: 15}
