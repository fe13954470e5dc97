spending_points:
  character: maren
  let:
    on_perception: scores.perception - base_score
    spent: points_spent
    total: sum(scores)
  expect: {on_perception: 5, spent: 21, total: 9}
  text: >
    Maren wants Perception {{ calc(expr="signed(scores.perception)") }}, and raising it from {{ base_score }}
    costs {{ on_perception }} points. When all {{ spent }} are spent she has
    {{ calc(expr="join([a.name + ' ' + signed(scores[a]) for a in attributes], ', ')") }}.
    These add up to {{ total }}, as they should.

rolling_scores:
  let:
    rolled: "[4, 3, 2, 2, 1, -1]"
    total: sum(rolled)
    excess: total - starting_total
  expect: {total: 11, excess: 2}
  text: >
    A player rolls the scores {{ rolled }}. They add up to {{ total }}, so she takes {{ excess }} points off
    wherever she likes.

a_score_that_grows:
  character: osric
  let:
    now: score.strength
  expect: {now: 3}
  text: >
    Osric began with Strength {{ calc(expr="signed(scores.strength)") }} and has gained {{ changes.strength }} in play.
    His score is now {{ calc(expr="signed(now)") }}.

working_out_initiative:
  title: Working out Initiative
  character: maren
  let:
    together: score.dexterity + score.perception
    result: initiative
  expect: {together: 5, result: 2}
  text: >
    Maren's Dexterity of {{ score.dexterity }} and Perception of {{ score.perception }} make {{ together }}.
    Half of that, rounded down, is an Initiative of {{ result }}.

working_out_hit_points:
  character: maren
  let:
    result: hit_points
  expect: {result: 17}
  text: With Endurance {{ score.endurance }}, Maren has {{ result }} hit points.

working_out_movement:
  let:
    strong: characters.osric.score.strength
    weak: characters.ysolde.score.strength
    fast: characters.osric.movement
    slow: characters.ysolde.movement
  expect: {fast: 35, slow: 25}
  text: >
    Osric's Strength of {{ strong }} holds one whole pair, so he moves {{ fast }} ft.
    Ysolde's is {{ weak }}, one pair below zero, so she moves {{ slow }} ft.

evading:
  character: osric
  let:
    rolled: 9
    total: rolled + evasion
  expect: {total: 13}
  text: >
    A spear comes at Osric. His Dexterity makes his Evasion {{ evasion }}, so his roll of {{ rolled }} totals {{ total }}.

climbing_a_wall:
  character: maren
  let:
    rolled: 10
    strength: score.strength
    total: roll_total(rolled, strength, 0)
    swift: 18
    dire: 3
    seconds: 10
  expect: {strength: 1, total: 11}
  text: >
    Maren starts up a wall of rock. She rolls {{ rolled }} and adds her Strength of
    {{ calc(expr="signed(strength)") }}, for {{ total }}: enough if the Difficulty Score is {{ total }} or less.
    On a total of {{ swift }} the GM might have her at the top within {{ seconds }} seconds. On a {{ dire }} she
    might lose her grip, and break her legs in the fall.

working_out_prowess:
  title: Working out Prowess
  character: osric
  let:
    together: score.dexterity + score.endurance
    pool: prowess_dice
  expect: {together: 7, pool: 3}
  text: >
    Osric's Dexterity of {{ score.dexterity }} and Endurance of {{ score.endurance }} make {{ together }},
    and half of that, rounded down, is a pool of {{ pool }} dice.

pressing_an_attack:
  character: osric
  let:
    rolled: 8
    extra: "[3, 2]"
    total: rolled + score.dexterity + sum(extra)
    left: prowess_dice - count(extra)
  expect: {total: 17, left: 1}
  text: >
    Osric lunges and spends {{ extra | length }} Prowess dice. He rolls {{ rolled }}, and the Prowess dice show
    {{ extra[0] }} and {{ extra[1] }}. With {{ score.dexterity }} for Dexterity, his total is {{ total }}. He has {{ left }} die left.

catching_a_breath:
  character: osric
  let:
    left: 1
    faces: "[4, 1, 3]"
    whole_pool: count(faces) == prowess_dice
    regained: count(face for face in faces if face >= regain_on)
    ready: min(left + regained, prowess_dice)
  expect: {whole_pool: true, regained: 1, ready: 2}
  text: >
    Osric begins his next turn with {{ left }} die. He rolls all {{ prowess_dice }}, and they show {{ faces }}.
    He regains {{ regained }}, and has {{ ready }} to spend.
