filling_a_gem:
  let:
    soul: soul_gems.lesser.level.grade
    gem: soul_gems.common.level.grade
    charges: gem_charges(soul, gem)
  expect: {charges: 6}
  text: A wolf has a Lesser soul (level {{ soul }}). Trapped in a Common gem (level {{ gem }}), it yields {{ charges }} charges.

novice_and_master_enchanters:
  let:
    low: levels.novice.ranks_needed
    high: highest_rank
    least: most_charges(low, low)
    most: most_charges(high, high)
    brief: counted(enchantment_rounds(low), "round")
    long: counted(enchantment_rounds(high), "round")
  expect: {least: 4, most: 100, brief: 1 round, long: 5 rounds}
  text: >
    With Enchanting and Mage both at {{ low }}, your work holds {{ least }} charges and each use lasts {{ brief }}.
    With both at {{ high }}, it holds {{ most }} and lasts {{ long }}.

a_scroll_and_a_staff:
  character: ysolde
  let:
    spell: game.spells.frostbite
    magicka_spent: scroll_magicka(spell.cost)
    gem: soul_gems.petty.full_price
    gold_spent: staff_cost(spell.level.grade, gem)
    charges: staff_charges(skill.enchanting, skill.destruction)
  expect: {magicka_spent: 3, gold_spent: 115, charges: 3}
  text: >
    Ysolde spends {{ magicka_spent }} Magicka to write a scroll of [[Frostbite]]. A staff of the same spell costs her
    {{ gold_spent }} gold, of which {{ gem }} buys a full Petty gem. With Enchanting {{ skill.enchanting }} and Destruction
    {{ skill.destruction }}, she gives it {{ charges }} charges.

brewing_a_potion:
  character: marcus
  let:
    restores: potions.regular.restores
    able: skill.alchemy >= potions.regular.ranks_needed
    target: potions.regular.level.difficulty.target
    cost: potions.regular.level.mixture_cost
    price: sale_price(cost)
  expect: {able: true, target: 6, cost: 10, price: 20}
  text: >
    Marcus has {{ skill.alchemy }} ranks in Alchemy, enough for a Regular potion, which restores {{ restores }}. He pays
    {{ cost }} gold for ingredients and rolls against TN {{ target }}. The potion would sell for {{ price }}.

a_lingering_poison:
  let:
    ranks: levels.master.ranks_needed
    points: poison_points(ranks)
    health: 3
    turns: poison_base_turns + points - health
  expect: {points: 5, turns: 3}
  text: >
    A Master alchemist, with {{ ranks }} ranks, has {{ points }} points. She puts {{ health }} into Health and the rest into
    time. The poison takes {{ health }} Health a turn for {{ turns }} turns.

a_crippling_poison:
  let:
    points: poison_points(levels.master.ranks_needed)
    health: 1
    magicka: 1
    stamina: 2
    turns: poison_base_turns + points - health - magicka - stamina
  expect: {turns: 2}
  text: >
    With the same {{ points }} points, she could take {{ health }} Health, {{ magicka }} Magicka and {{ stamina }} Stamina a turn
    for {{ turns }} turns.

an_elixir_of_invisibility:
  title: An elixir of Invisibility
  let:
    ranks: spells.invisibility.ranks_needed
    target: spells.invisibility.level.difficulty.target
    rounds: elixir_rounds(ranks)
    short: target - 1
    harm: 1
  expect: {ranks: 8, target: 12, rounds: 24, short: 11}
  text: >
    An elixir of [[Invisibility]] takes {{ ranks }} ranks in Alchemy and has TN {{ target }}. At that rank it lasts {{ rounds }}
    rounds. The alchemist rolls only {{ short }}, so the GM rules that it works, but costs the drinker {{ harm }} Health.

at_the_forge:
  let:
    ranks: 7
    quality: best_forging(ranks)
    cost: first(f.cost for f in forgings if f.quality == quality)
    price: sale_price(cost)
    lost: spells.disintegrate_weapon.amount
    repair: repair_cost(lost)
  expect: {quality: 3, cost: 100, price: 200, repair: 200}
  text: >
    A smith with {{ ranks }} ranks can forge a +{{ quality }} sword from {{ cost }} gold of materials, and sell it for {{ price }}.
    If [[Disintegrate Weapon]] later takes {{ lost }} from its quality, the repair costs {{ repair }}.
