- name: Fire Shield
  school: alteration
  base_cost: 3
  house: false
  description: Works as Shield, and a foe who strikes the subject from beside it takes the magnitude in fire damage.
- name: Frost Shield
  school: alteration
  base_cost: 3
  house: false
  description: Works as Shield, and a foe who strikes the subject from beside it takes the magnitude in frost damage.
- name: Jump
  school: alteration
  base_cost: 3
  house: false
  measure: feet
  description: The subject leaps that much farther, and lands safely.
- name: Levitate
  school: alteration
  base_cost: 3
  house: false
  measure: feet
  description: The subject walks on air, that far each turn.
- name: Lock
  school: alteration
  base_cost: 4
  house: false
  description: Seals a door or chest with a lock of that strength.
- name: Open
  school: alteration
  base_cost: 12
  house: false
  description: Undoes a lock whose strength is no more than the magnitude.
- name: Shield
  school: alteration
  base_cost: 2
  house: false
  description: Adds the magnitude to Armor Class.
- name: Water Breathing
  school: alteration
  base_cost: 3
  measure: fixed
  description: The subject breathes water as if it were air.
