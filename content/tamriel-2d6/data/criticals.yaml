- {name: Bladed, other_die: 1d6 * 2, description: "The die that you roll is multiplied by {{ calc(expr='min(criticals.bladed.other_die)') }}."}
- name: Bludgeoning
  pierces: 6
  description: The blow ignores up to {{ pierces }} points of Total Armor.
- {name: Axe, other_die: 6, description: "The other die counts as a {{ other_die }} too."}
- {name: Bow, description: "The target is [[statuses/halted]] on its next turn."}
- {name: Unarmed, description: "The target is [[statuses/stunned]] on its next turn."}
