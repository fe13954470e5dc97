rulings:
  fields:
    topic: Rolls | Characters | Combat | Magic | Equipment | Creatures
    original: {type: text, label: In the original}
