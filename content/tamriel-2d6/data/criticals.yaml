- {name: Bladed, damage: 1d6 * 2 + 6, description: The die that you roll counts double.}
- name: Bludgeoning
  damage: 1d6 + 6
  pierces: 6
  description: The blow ignores up to {{ pierces }} points of Total Armor.
- {name: Axe, damage: 12, description: Both dice count as their highest face.}
- {name: Bow, damage: 1d6 + 6, description: "The target is [[statuses/halted]] on its next turn."}
- {name: Unarmed, damage: 1d6 + 6, description: "The target is [[statuses/stunned]] on its next turn."}
