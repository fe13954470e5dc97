luck_points:
  title: Luck Points
  character: rithleen
  let: {result: luck_points}
  expect: {result: 4}
  text: Rithleen's Luck is {{ scores.luck }}, so she begins every session with {{ result }} LP.

when_luck_turns:
  character: ghorza
  let:
    good: lucky_numbers
    bad: unlucky_numbers
    lost: 1
    good_after: good - lost
    bad_after: bad + lost
  expect: {good: 3, bad: 2, good_after: 2, bad_after: 3}
  text: >
    With LB {{ bonus.luck }}, Ghorza has {{ good }} lucky numbers ({{ lucky }}) and {{ bad }} unlucky ones
    ({{ unlucky }}). A curse takes {{ lost }} from her bonus. Her player turns {{ lucky[0] }} unlucky, which leaves
    {{ good_after }} lucky and {{ bad_after }} unlucky.
