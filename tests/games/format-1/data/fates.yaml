ill: {roll: 01-95}
fair: {roll: 96-00}
