- {name: Quick base, class: quick, extra: 0, dice_rolled: 1}
- {name: Quick +1, class: quick, extra: 1, dice_rolled: 1, halves: 1}
- name: Quick +2
  class: quick
  extra: 2
  dice_rolled: 1
  halves: 2
  allow: {reachable: The original prints this column for quick weapons.}

- {name: Standard base, class: standard, extra: 0, dice_rolled: 1}
- {name: Standard +1, class: standard, extra: 1, dice_rolled: 1, halves: 1}
- {name: Standard +2, class: standard, extra: 2, dice_rolled: 2, halves: 1}

- {name: Great base, class: great, extra: 0, dice_rolled: 1}
- {name: Great +1, class: great, extra: 1, dice_rolled: 2}
- {name: Great +2, class: great, extra: 2, dice_rolled: 3}
- {name: Great +3, class: great, extra: 3, dice_rolled: 4}
- name: Great +4
  class: great
  extra: 4
  dice_rolled: 5
  allow: {reachable: The original prints this column for great weapons.}
