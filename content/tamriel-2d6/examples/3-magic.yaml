learning_a_spell:
  character: ysolde
  let:
    bolt: ranks_for_level(game.spells.firebolt.level.grade)
    cost: game.spells.firebolt.cost
    ball: game.spells.fireball.ranks_needed
    knows_enough: skill.destruction >= bolt and skill.destruction < ball
  expect: {bolt: 4, cost: 2, ball: 6, knows_enough: true}
  text: >
    Ysolde has {{ skill.destruction }} ranks in Destruction. That is enough for [[Firebolt]], which costs her {{ cost }} Magicka
    a cast. [[Fireball]] must wait until she has {{ ball }}.

how_long_it_lasts:
  character: ysolde
  let:
    rate: game.spells.create_skeleton.rounds_per_rank
    rounds: spell_rounds(rate, skill.conjuration)
    minutes: rounds * round_seconds / 60
  expect: {rounds: 20, minutes: 2}
  text: >
    [[Create Skeleton]] lasts {{ rate }} rounds per rank. With {{ skill.conjuration }} ranks in Conjuration, Ysolde keeps her
    skeleton for {{ rounds }} rounds, or {{ minutes }} minutes.

a_near_miss:
  let: {full: spells.fireball.damage, half: burst_miss(full)}
  expect: {full: 10, half: 5}
  text: A sorcerer's [[Fireball]] goes wide. Its target and those around take {{ half }} damage instead of {{ full }}.

out_of_her_depth:
  let: {least: spells.fireball.level.works_on, likelihood: percent(chance(fizzle_die >= least))}
  expect: {least: 4, likelihood: 50%}
  text: >
    A Daedric bargain puts [[Fireball]] in Ysolde's head before she has the ranks for it. Each cast works on a roll of
    {{ least }} or more, which is {{ likelihood }} of the time.

a_magical_lock:
  let: {ranks: 9, target: lock_target(ranks)}
  expect: {target: 13}
  text: A door sealed by a mage with {{ ranks }} ranks in Alteration has TN {{ target }} to open.

a_new_spell:
  let:
    school: 8
    mysticism: spells.create_spell.ranks_needed
    school_bonus: rank_bonus(school)
    mysticism_bonus: rank_bonus(mysticism)
    attempt: invention_roll(school_bonus, mysticism_bonus)
  expect: {attempt: 2d6 + 4}
  text: >
    A mystic has {{ school }} ranks in Illusion (+{{ school_bonus }}) and {{ mysticism }} in Mysticism (+{{ mysticism_bonus }}).
    She rolls {{ attempt }} to invent an Illusion spell.

a_mind_too_strong:
  let:
    ranks: 4
    bandit: max(npcs.bandit.warrior, npcs.bandit.thief, npcs.bandit.mage)
    leader: max(npcs.bandit_leader.warrior, npcs.bandit_leader.thief, npcs.bandit_leader.mage)
    only_the_bandit: ranks >= spells.fear.ranks_needed and ranks > bandit and ranks <= leader
  expect: {bandit: 3, leader: 6, only_the_bandit: true}
  text: >
    With {{ ranks }} ranks in Illusion, you can put [[spells/fear]] on a [[npcs/bandit]], whose highest aspect is {{ bandit }}.
    A [[Bandit Leader]], whose highest is {{ leader }}, shrugs it off.

finding_a_voice:
  character: hrolda
  let:
    cost: xp_between(0, thuum)
    known: words_at_rank(thuum)
    wait: words_of_power.fus.cooldown
  expect: {cost: 600, known: 1}
  text: >
    Hrolda pays {{ cost }} XP for {{ thuum }} ranks in the Thu'um, and learns her first word, [[Fus]]. Each time that she
    shouts it, she must wait {{ wait }} turns to shout again.
