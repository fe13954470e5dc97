iron: {damage_die: d6, ammunition_damage: 1, description: 'Cheap, heavy and found everywhere.'}
steel: {damage_die: d8, ammunition_damage: 2, description: The soldier's standard.}
silver: {damage_die: d8, ammunition_damage: 2, description: Favored by those who hunt the undead.}
elven: {damage_die: d10, ammunition_damage: 3, description: 'Slender, gilded and keen.'}
dwarven: {damage_die: d10, ammunition_damage: 3, description: An old alloy that no living smith can match.}
glass: {damage_die: d12, ammunition_damage: 4, description: Green volcanic crystal that never dulls.}
ebony: {damage_die: d12, ammunition_damage: 5, description: 'Black, dense and very rare.'}
daedric: {damage_die: d20, ammunition_damage: 10, description: The arms of Oblivion.}
