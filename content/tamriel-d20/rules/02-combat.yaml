base_movement: {is: 10, unit: ft}
movement_step: {is: 5, unit: ft}
second_move_fatigue: 2

move_distance:
  given: {speed: integer, athletics: integer}
  is: base_movement + movement_step * (speed // 2 + athletics // 4)
  label: Length of a move
  unit: ft

attack_bonus:
  given:
    skill: {type: integer, label: Weapon skill}
    agility: integer
  is: skill + agility // 4
  signed: true

weapon_reach: {is: 5, unit: ft}
long_weapon_reach: {is: 10, unit: ft}
close_quarters_penalty: 10
range_step: {is: 5, unit: ft}

range_penalty:
  given: {distance: integer, range: integer}
  is: max(distance - range, 0) // range_step

base_evasion: 10
odd_piece_penalty: 2
empty_slot: {is: armor_types.unarmored, label: Type of an empty slot}

least_damage: 1/5

damage_taken:
  given:
    damage: integer
    armor_class: {type: integer, label: Armor Class}
  is: max(damage - armor_class, floor(damage * least_damage))
