weapon_types:
  fields:
    skill: skills
    critical: {type: criticals, label: Critical hit}
    heavy: {type: boolean, default: false, label: Two-handed}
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
    skill: {is: type.skill, hidden: true}
    quality: {is: material.quality, hidden: true}
    two_handed: {is: type.heavy, label: it is two-handed, hidden: true}
    arrow_quality: {is: if arrows == none then 0 else arrows.quality, hidden: true}
    damage: if two_handed then two_handed_damage(quality) else weapon_damage(quality)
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
    brewed: {is: level != none, label: it can be brewed, hidden: true}
    ranks_needed: {is: if brewed then restores else none, label: Alchemy ranks}
  checks:
    level_fits:
      that: level == none or level.ranks_needed == restores
      message: takes {{ restores }} ranks to brew, which is not what its level takes

soul_gems:
  fields:
    level: levels
    price: {type: integer, optional: true, min: 0, unit: gold, label: Price empty}
  derived:
    sold: {is: price != none, label: it is sold openly, hidden: true}
    full_price: {is: if sold then full_gem_markup * price else none, unit: gold, label: Price full}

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
    cost: {type: integer, min: 0, unit: gold, label: Cost to make}
  derived:
    ranks_needed: {is: first(rank for rank in 1..highest_rank if best_forging(rank) >= quality), label: Smithing ranks}
    price: {is: sale_price(cost), unit: gold, label: Sells for}
