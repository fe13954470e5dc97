reading_a_modifier:
  character: brynja
  let:
    strong: modifier.strength
    slow: modifier.intelligence
  expect: {strong: 5, slow: -1}
  text: >
    Brynja's Strength of {{ scores.strength }} gives her {{ calc(expr="signed(strong)") }}.
    Her Intelligence of {{ scores.intelligence }} gives her {{ calc(expr="signed(slow)") }}.

starting_health:
  title: Starting Health
  character: brynja
  let:
    together: scores.strength + scores.endurance
    result: health
  expect: {together: 111, result: 55}
  text: >
    Brynja has Strength {{ scores.strength }} and Endurance {{ scores.endurance }}, or {{ together }} together.
    Half of that, rounded down, is {{ result }} Health.

a_racial_gift:
  character: calindor
  let:
    factor: 1 + magicka_bonus
    exact: scores.intelligence * factor
    result: magicka
  expect: {exact: 94.5, result: 94}
  text: >
    Calindor's race gives him a Magicka bonus of {{ magicka_bonus }}. His Intelligence of
    {{ scores.intelligence }} times {{ factor }} is {{ exact }}, so he has {{ result }} Magicka.

starting_stamina:
  title: Starting Stamina
  character: brynja
  let:
    together: scores.endurance + scores.strength + scores.agility + scores.willpower
    result: stamina
  expect: {together: 190, result: 47}
  text: >
    Brynja's Endurance ({{ scores.endurance }}), Strength ({{ scores.strength }}), Agility ({{ scores.agility }})
    and Willpower ({{ scores.willpower }}) come to {{ together }}, which gives her {{ result }} Stamina.

a_blow_that_just_lands:
  character: brynja
  let:
    attack: 15
    needed: armor_class
    lands: attack >= needed
  expect: {needed: 15, lands: true}
  text: >
    Brynja starts from {{ base_armor_class }}, and adds {{ modifier.agility }} for Agility and {{ armor_bonus }} for her mail,
    for an Armor Class of {{ needed }}. A bandit's attack totals {{ attack }}, which is just enough to hit her.

rolling_initiative:
  character: dro_zhirra
  let:
    rolled: 11
    total: rolled + initiative
  expect: {total: 15}
  text: >
    Dro'zhirra's Awareness of {{ scores.awareness }} makes her Initiative {{ calc(expr="signed(initiative)") }}.
    She rolls {{ rolled }}, and takes her place in the turn order at {{ total }}.

a_full_pack:
  character: calindor
  let:
    result: load
  expect: {result: 81}
  text: With Strength {{ scores.strength }}, Calindor can carry items that weigh {{ result }} in all.
