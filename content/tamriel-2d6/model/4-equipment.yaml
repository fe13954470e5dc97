weapon_types:
  fields:
    skill: skills
    critical: {type: criticals, label: Critical hit}
    heavy: {type: boolean, default: false, label: Two-handed damage}
    ranged: {type: boolean, default: false}

materials:
  title: Weapon materials
  fields:
    quality: {type: integer, min: 0, signed: true}
    special: {type: integer, optional: true, signed: true, label: Special quality}
    against: {type: text, optional: true}

weapons:
  inline: true
  fields:
    type: weapon_types
    material: materials
    arrows: {type: materials, optional: true}
  derived:
    damage: if type.heavy then two_handed_damage(material.quality) else weapon_damage(material.quality)
  checks:
    arrows_need_a_bow:
      that: arrows == none or type.ranged
      message: only a bow or a crossbow takes arrows

armors:
  title: Armor
  fields:
    weight: light | heavy
    quality: {type: integer, min: 0, signed: true}
    special: {type: integer, optional: true, signed: true, label: Against one-handed weapons}

armor_pieces: {}

robes:
  fields:
    magicka: {type: integer, min: 1, signed: true}

potions:
  fields:
    restores: {type: integer, min: 1}
    level: {type: levels, optional: true}
  derived:
    ranks_needed: {is: if level == none then none else restores, label: Alchemy ranks}
  checks:
    level_fits:
      that: level == none or level.ranks_needed == restores
      message: takes {{ restores }} ranks to brew, which is not what its level takes

soul_gems:
  fields:
    level: levels
    price: {type: integer, optional: true, min: 0, unit: gold, label: Price empty}
  derived:
    full_price: {is: if price == none then none else full_gem_markup * price, unit: gold, label: Price full}

items:
  title: Other items

crafts:
  fields:
    skill: skills
    workplace: text

forgings:
  title: Smithing costs
  fields:
    quality: {type: integer, min: 1, signed: true}
    cost: {type: integer, min: 0, unit: gold, label: Materials}
  derived:
    ranks_needed: {is: first(r for r in 1..highest_rank if best_forging(r) >= quality), label: Smithing ranks}
    price: {is: sale_price(cost), unit: gold, label: Sells for}
