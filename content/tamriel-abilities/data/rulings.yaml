- name: Health is a mean
  original: The wording could halve Endurance alone or the whole sum, and it gives no rounding.
  description: Add Strength and Endurance first, then halve the sum and round down.
- name: Magicka rounds down
  original: A racial bonus can leave a fraction of a point, and nothing says what becomes of it.
  description: Multiply first, then drop the fraction.
- name: The modifier table wins
  original: The text promises a new modifier every five levels, which the first row and the last two do not keep to.
  description: Read every modifier from [the table](02-abilities.md#modifiers).
- name: Strength counts toward Stamina
  original: The formula for Stamina has Strength in it, but the entry on Strength does not mention Stamina.
  description: Follow [the formula](03-attributes.md#stamina).
- name: The die
  original: Modifiers are added to rolls, but no die is named.
  description: Roll {{ die }}.
