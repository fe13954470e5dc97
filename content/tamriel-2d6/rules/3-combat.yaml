round_seconds: {is: 6, label: Length of a round, unit: seconds}
least_damage: {is: 1, label: Damage when holding back}
damage_dice: 2d6
critical_face: {is: 6, label: Critical hit when both dice show}
critical_damage_die: 6
dual_critical_face: {is: 5, label: Critical hit with two weapons from}

turn_order_for:
  given: {warrior: integer, thief: integer, mage: integer}
  is: 3 * thief + 2 * warrior + mage
  label: Turn order

attack_roll:
  given: {bonus: {type: integer, label: Weapon skill bonus}}
  is: base_roll + bonus

hit_chance:
  given: {attack: {type: integer, label: Attack bonus}, block: {type: integer, label: Block bonus}}
  is: chance(a + attack > e + block or a >= base_dice * critical_face for a in base_roll for e in base_roll)
  hidden: true

weapon_damage:
  given: {quality: integer}
  is: damage_dice + quality
  label: Damage

two_handed_damage:
  given: {quality: integer}
  is: damage_dice + quality + quality // 2
  label: Two-handed damage

paired_quality:
  given: {one: {type: integer, label: First quality}, other: {type: integer, label: Second quality}}
  is: (one + other) // 2
  label: Quality of the pair
  signed: true

two_handed_block:
  given: {ranks: {type: integer, label: Block ranks}}
  is: ranks - ranks // 2
  label: Two-handed block
  signed: true

shield_soak:
  given: {shield: {type: integer, label: Shield quality}, weapon: {type: integer, label: Weapon quality}}
  is: max(shield - weapon, 0)
  label: Damage stopped by a shield

armor_total:
  given: {bonus: {type: integer, label: Armor skill bonus}, quality: {type: integer, label: Armor quality}}
  is: bonus + quality
  label: Total Armor

pieces_in_a_suit: {is: count(armor_pieces), hidden: true}

mixed_quality:
  given: {total: {type: integer, label: Sum of the pieces' qualities}}
  is: ceil(total / pieces_in_a_suit)
  label: Armor quality
  signed: true

damage_taken:
  given: {damage: integer, armor: {type: integer, label: Total Armor}}
  is: max(damage - armor, 0)

accurate_range:
  given: {ranks: {type: integer, label: Archery ranks}}
  is: 100 + 10 * ranks
  unit: ft

range_penalty:
  given: {beyond: {type: integer, label: Feet beyond accurate range}}
  is: beyond // 10

torch_quality: {is: -2, signed: true}
torch_hours: {is: 1, label: Hours that a torch burns}
