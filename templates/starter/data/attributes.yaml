# Each record starts with its id, by which formulas and other records name it.
might:
  description: Lifting, hitting and holding on.

agility:
  description: Dodging, sneaking and aiming.

wits:
  description: Noticing, knowing and persuading.
