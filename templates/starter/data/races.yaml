# To add a race, copy one of these and change it.
human:
  description: Quick to learn, and at home anywhere.
  bonus: {agility: 1, wits: 1}

dwarf:
  # Double brackets make a link. Put text in "quotes" if it holds a colon or starts with a bracket.
  description: "Short, broad and stubborn: nobody has more [[Might]]."
  bonus: {might: 2}
