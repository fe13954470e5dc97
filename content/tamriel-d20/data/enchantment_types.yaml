- name: Cast on Use
  ranges: [self, touch, target]
  description: Set off with a bonus action, and only one such enchantment a turn. A self effect falls on the user.
- name: Cast on Strike
  ranges: [self, touch]
  description: Goes off each time the item hits, or for a bow or crossbow each time its shot does. A self effect falls on the wielder, and a touch effect on whoever was hit.
- name: Cast on Condition
  ranges: [self, touch, target]
  description: Waits for a trigger fixed by its maker, such as a spoken word, a footstep on it or someone coming through a door. The maker also names its target. Agree on exact terms with the GM.
- name: Constant Effect
  ranges: [self]
  rune: false
  description: Works on whoever has the item equipped, all the time. It takes no action, and nothing from the pool.
