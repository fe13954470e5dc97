a_check:
  character: marcus
  let:
    rolled: 7
    total: rolled + bonus.alchemy
    target: difficulties.adept.target
    passes: total >= target
    likelihood: percent(success_chance(bonus.alchemy, target))
  expect: {total: 9, passes: true}
  text: >
    Marcus sniffs at a vial with no label, which the GM calls an Adept task: TN {{ target }}. His {{ skill.alchemy }} ranks in Alchemy
    give a bonus of +{{ bonus.alchemy }}, so his chance is {{ likelihood }}. He rolls {{ rolled }}, for {{ total }}, and knows it for poison.

spending_stamina:
  title: Spending Stamina
  character: sahri
  let:
    spent: 2
    thrown: base_dice + spent
    target: difficulties.expert.target
    plain: percent(success_chance(bonus.archery, target))
    pushed: percent(chance(stamina_roll(spent) + bonus.archery >= target))
  expect: {thrown: 4, plain: 16.7%, pushed: 52.2%}
  text: >
    Sahri must cut a rope with an arrow, at TN {{ target }}. With her bonus of +{{ bonus.archery }}, the chance is {{ plain }}.
    She spends {{ spent }} Stamina, rolls {{ thrown }} dice and keeps the best {{ base_dice }}, which makes it {{ pushed }}.

stamina_in_plate:
  title: Stamina in heavy armor
  character: hrolda
  let: {extra: 2, spent: heavy_stamina_cost(extra), left: stamina - spent}
  expect: {spent: 3, left: 0}
  text: Hrolda wears heavy armor, so {{ extra }} extra dice cost her {{ spent }} Stamina. That is all she has.

catching_breath:
  title: Catching your breath
  character: sahri
  let: {regained: breath(stamina)}
  expect: {regained: 2}
  text: Sahri has spent all {{ stamina }} of her Stamina. She crouches behind a chimney for a turn, and gets {{ regained }} back.

working_out_health:
  title: Health
  character: hrolda
  let: {result: health, fatal: fatal_damage(aspect.warrior)}
  expect: {result: 11, fatal: 8}
  text: >
    Hrolda has Warrior {{ aspect.warrior }}, Thief {{ aspect.thief }} and Mage {{ aspect.mage }}, which make {{ result }} Health.
    When that is gone she falls unconscious, and {{ fatal }} more damage would kill her.

stamina_and_magicka:
  title: Stamina and Magicka
  character: ysolde
  let: {effort: stamina, reserve: magicka}
  expect: {effort: 2, reserve: 7}
  text: >
    Ysolde's Thief of {{ aspect.thief }} gives her {{ effort }} Stamina. Her Mage is {{ aspect.mage }} and her {{ robes }} add
    {{ robe_bonus }}, for {{ reserve }} Magicka.

the_last_rank:
  let: {rank: highest_rank, before: rank - 1, cost: xp_cost(rank)}
  expect: {cost: 1000}
  text: To take a skill from rank {{ before }} to rank {{ rank }} costs {{ cost }} XP.

making_sahri:
  title: Making Sahri
  character: sahri
  let:
    on_thief: xp_between(free_aspect.thief, aspect.thief)
    on_warrior: xp_between(free_aspect.warrior, aspect.warrior)
    on_archery: xp_between(free_skill.archery, skill.archery)
    on_sneak: xp_between(free_skill.sneak, skill.sneak)
    on_armor: xp_between(free_skill.light_armor, skill.light_armor)
    total: on_thief + on_warrior + on_archery + on_sneak + on_armor
    left: starting_xp - total
  expect: {on_thief: 1200, on_warrior: 900, on_archery: 900, on_sneak: 700, on_armor: 300, left: 0}
  text: >
    As a {{ race }}, Sahri starts with Thief {{ free_aspect.thief }}, and takes it to {{ aspect.thief }} for {{ on_thief }} XP.
    She wants Archery {{ skill.archery }}, so she needs Warrior {{ aspect.warrior }} ({{ on_warrior }} XP) before the skill itself
    ({{ on_archery }} XP). Sneak goes from {{ free_skill.sneak }} to {{ skill.sneak }} ({{ on_sneak }} XP), and Light Armor from
    nothing to {{ skill.light_armor }} ({{ on_armor }} XP). That is all of her {{ total }} XP.

a_daylight_theft:
  title: Thieving by day
  let:
    sneaking: sneak_modifiers.broad_daylight.modifier
    purse: pickpocket_penalty(sneaking)
    lock: lockpicking_penalty(sneaking)
  expect: {purse: -2, lock: -8}
  text: >
    At noon, a thief in plain clothes sneaks at {{ sneaking }}. Lifting a purse is quick, so he rolls Pickpocket at only
    {{ purse }}. To kneel at a lock and not be noticed, he rolls Lockpicking at {{ lock }}.

two_traps:
  let: {crude: levels.novice.grade, cunning: levels.master.grade}
  expect: {crude: 1, cunning: 5}
  text: A tripwire of Novice quality deals {{ crude }} damage. A deadfall of Master quality deals {{ cunning }}.
