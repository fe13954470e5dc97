health_points:
  title: Health Points
  character: ghorza
  let: {result: health}
  expect: {result: 24}
  text: Half of Ghorza's Endurance of {{ scores.endurance }}, rounded up, is {{ result }} HP.

wound_threshold:
  title: Wound Threshold
  character: ghorza
  let: {result: wound_threshold}
  expect: {result: 13}
  text: >
    Ghorza has EB {{ bonus.endurance }}, SB {{ bonus.strength }} and WB {{ bonus.willpower }}.
    It takes {{ result }} damage from one attack to wound her.

running_on_empty:
  character: ghorza
  let:
    spent: 6
    left: stamina - spent
    levels: fatigue(left)
  expect: {left: -2, levels: 2}
  text: >
    Ghorza's Endurance of {{ scores.endurance }} gives her {{ stamina }} SP. She spends {{ spent }} in a long fight,
    which leaves her at {{ left }}, with {{ levels }} levels of fatigue.

magicka_points:
  title: Magicka Points
  character: llevana
  let: {result: magicka}
  expect: {result: 56}
  text: Llevana's Intelligence is {{ scores.intelligence }}, so she has {{ result }} MP.

initiative_rating:
  title: Initiative Rating
  character: rithleen
  let: {result: initiative}
  expect: {result: 11}
  text: >
    Rithleen has AB {{ bonus.agility }}, IB {{ bonus.intelligence }} and PcB {{ bonus.perception }},
    for an Initiative Rating of {{ result }}.

crossing_a_deck:
  character: rithleen
  let:
    moved: 7
    left: speed - moved
  expect: {left: 4}
  text: >
    With SB {{ bonus.strength }} and AB {{ bonus.agility }}, Rithleen has Speed {{ speed }}. After running
    {{ moved }} m she has {{ left }} m left for the round.

carry_rating:
  title: Carry Rating
  character: ghorza
  let: {result: carry_rating}
  expect: {result: 28}
  text: With SB {{ bonus.strength }} and EB {{ bonus.endurance }}, Ghorza has a Carry Rating of {{ result }}.

choosing_languages:
  character: llevana
  let:
    allowed: linguistics
    taken: languages_taken
  expect: {allowed: 3, taken: 3}
  text: >
    Llevana's IB of {{ bonus.intelligence }} gives her Linguistics {{ allowed }}. She takes [[Dunmeri]] and the exotic
    [[Dwemeris]], which count as {{ taken }} together, and she speaks [[Cyrodilic]] as well.
