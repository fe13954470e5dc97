full_gem_markup: 3
black_gem_drain: {is: 1, label: Drain of an empty Black gem}
black_gem_floor: {is: 1, label: Least that a Black gem leaves}
scroll_ranks: {is: 2, label: Ranks to use a scroll or staff}

gem_charges:
  given: {soul: {type: integer, label: Level of the soul}, gem: {type: integer, label: Level of the gem}}
  is: soul * gem
  label: Charges in a gem

most_charges:
  given: {enchanting: {type: integer, label: Enchanting ranks}, mage: {type: integer, label: Mage ranks}}
  is: enchanting * mage
  label: Most charges in an item

enchantment_rounds:
  given: {enchanting: {type: integer, label: Enchanting ranks}}
  is: enchanting // 2
  label: Duration of an enchantment
  unit: rounds

scroll_magicka:
  given: {cost: {type: integer, label: Cost of the spell}}
  is: 3 * cost
  label: Magicka to write a scroll

staff_charges:
  given: {enchanting: {type: integer, label: Enchanting ranks}, school: {type: integer, label: Ranks in the school}}
  is: (enchanting + school) // 2
  label: Charges in a staff

staff_cost:
  given: {level: {type: integer, label: Level of the spell}, gem: {type: integer, label: Price of the gem}}
  is: 100 * level + gem
  label: Cost of a staff
  unit: gold

poison_base_turns: {is: 1, label: Turns that a poison lasts at least}

poison_points:
  given: {alchemy: {type: integer, label: Alchemy ranks}}
  is: alchemy // 2

elixir_rounds:
  given: {alchemy: {type: integer, label: Alchemy ranks}}
  is: 3 * alchemy
  label: Duration of an elixir
  unit: rounds

sale_price:
  given: {cost: {type: integer, label: Cost to make}}
  is: 2 * cost
  unit: gold

best_forging:
  given: {smithing: {type: integer, label: Smithing ranks}}
  is: smithing // 2
  label: Best quality
  signed: true

repair_cost:
  given: {points: {type: integer, label: Points of quality restored}}
  is: 100 * points
  unit: gold
