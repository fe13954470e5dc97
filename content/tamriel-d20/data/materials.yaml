iron: {sides: 6, ammunition_damage: 1, description: 'Cheap, heavy and found everywhere.'}
steel: {sides: 8, ammunition_damage: 2, description: The soldier's standard.}
silver: {sides: 8, ammunition_damage: 2, description: Favored by those who hunt the undead.}
elven: {sides: 10, ammunition_damage: 3, description: 'Slender, gilded and keen.'}
dwarven: {sides: 10, ammunition_damage: 3, description: An old alloy that no living smith can match.}
glass: {sides: 12, ammunition_damage: 4, description: Green volcanic crystal that never dulls.}
ebony: {sides: 12, ammunition_damage: 5, description: 'Black, dense and very rare.'}
daedric: {sides: 20, ammunition_damage: 10, description: The arms of Oblivion.}
