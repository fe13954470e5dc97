- name: Bound Weapon
  school: conjuration
  base_cost: 18
  measure: fixed
  description: A Daedric melee weapon of the caster's choice appears in the subject's hand.
- name: Command Creature
  school: conjuration
  base_cost: 5
  measure: level
  description: A beast or monster of that level or lower obeys the caster.
- name: Command Humanoid
  school: conjuration
  base_cost: 10
  measure: level
  description: A person of that level or lower obeys the caster, short of self-harm.
- name: Summon Ancestor Guardian
  school: conjuration
  base_cost: 18
  measure: fixed
  description: A family ghost appears and defends the caster.
- name: Summon Flame Atronach
  school: conjuration
  base_cost: 42
  measure: fixed
  description: A Daedra of living fire appears and fights for the caster.
- name: Summon Skeleton
  school: conjuration
  base_cost: 12
  measure: fixed
  description: An armed skeleton rises and fights for the caster.
- name: Turn Undead
  school: conjuration
  base_cost: 1
  measure: level
  description: An undead creature of that level or lower flees.
