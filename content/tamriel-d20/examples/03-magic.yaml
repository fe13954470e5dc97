a_failed_casting:
  let:
    destruction: 9
    willpower: 10
    cost: 5
    difficulty: spell_difficulty(cost)
    bonus: cast_bonus(destruction, willpower)
    rolled: 7
    total: rolled + bonus
    succeeds: total >= difficulty
    odds: percent(chance(die + bonus >= difficulty))
  expect: {difficulty: 30, bonus: 20, succeeds: false}
  text: >
    A spell that costs {{ cost }} has a difficulty of **{{ difficulty }}**. A wizard with Destruction {{ destruction }} and Willpower
    {{ willpower }} casts at **+{{ bonus }}**, so her chance is {{ odds }}. She rolls {{ rolled }}, for a total of {{ total }}.
    The spell fizzles, and the {{ cost }} Magicka is gone.

a_spell_at_range:
  character: corlaine
  let:
    difficulty: game.spells.fire_dart.difficulty
    bonus: cast.destruction
    first_roll: 11
    second_roll: 3
    target: 22
    works: first_roll + bonus >= difficulty
    hits: second_roll + bonus >= target
  expect: {bonus: 18, works: true, hits: false}
  text: >
    Corlaine aims a [[spells/fire_dart]] at a darting wisp. She rolls {{ first_roll }} and adds {{ bonus }}, which beats the
    difficulty of {{ difficulty }}. She then rolls {{ second_roll }} and adds {{ bonus }} again. That falls short of the wisp's
    Evasion of {{ target }}, and the dart flies wide.

pricing_a_spell:
  let:
    part: spells.fireball.effects[1]
    magnitude: part.magnitude
    counted: part.strength
    area: part.area
    base: part.effect.base_cost
    points: (counted * part.duration + area) * base
    cost: spell_cost(counted, part.duration, area, base, true)
    by_touch: spell_cost(counted, part.duration, area, base, false)
  expect: {counted: 14, cost: 5, by_touch: 4}
  text: >
    [[spells/fireball]] deals {{ magnitude }} fire damage, which counts as {{ counted }}. It is instant, has an area of {{ area }} ft,
    and uses an effect with a base cost of {{ base }}. That makes ({{ counted }} + {{ area }}) × {{ base }} = {{ points }}.
    It is cast on a target, so divide by {{ cost_divisor_for_target }} for a cost of **{{ cost }}** Magicka. By touch you would divide by
    {{ cost_divisor_for_self_or_touch }}, for a cost of {{ by_touch }}.

two_effects_in_one_spell:
  let:
    frost: spells.winters_grip.effects[1].cost
    numbing: spells.winters_grip.effects[2].cost
    together: frost + numbing
    cost: spells.winters_grip.cost
    apart: ceil(frost) + ceil(numbing)
  expect: {cost: 2, apart: 3}
  text: >
    The two effects of [[spells/winters_grip]] cost {{ frost }} and {{ numbing }}. Together they make {{ together }}, which rounds up
    to **{{ cost }}**. As two spells they would cost {{ apart }}.

ordering_a_spell:
  let:
    magnitude: 15
    duration: 6
    cost: spell_cost(magnitude, duration, 0, effects.shield.base_cost, false)
    fee: spellmaking_fee(cost)
  expect: {cost: 3, fee: 300}
  text: >
    Corlaine knows [[spells/first_barrier]], so she may order a new spell with the Shield effect. She asks for {{ magnitude }} points
    on herself for {{ duration }} turns. It will cost {{ cost }} Magicka to cast, and the fee is **{{ fee }}** gold.

a_ring_of_healing:
  character: maelle
  let:
    cost: game.spells.close_wounds.cost
    difficulty: enchant_difficulty(cost)
    bonus: enchanting
    needed: difficulty - bonus
    odds: percent(chance(die >= needed))
    fee: enchanting_fee(difficulty)
  expect: {difficulty: 24, bonus: 8, needed: 16, fee: 2400}
  text: >
    Maelle wants [[spells/close_wounds]] in a ring. It costs {{ cost }}, so the difficulty is **{{ difficulty }}**. With Enchant
    {{ skill.enchant }} and Intelligence {{ attribute.intelligence }} her bonus is **+{{ bonus }}**, and she must roll {{ needed }} or more,
    a chance of {{ odds }}. An enchanter would do the work for **{{ fee }}** gold.

a_rune_on_a_pebble:
  character: maelle
  let:
    cost: game.spells.draw_venom.cost
    difficulty: enchant_difficulty(cost)
    rolled: 17
    total: rolled + enchanting
    succeeds: total >= difficulty
  expect: {total: 25, succeeds: true}
  text: >
    Maelle spends {{ cost }} Magicka to scratch [[spells/draw_venom]] on a pebble. She rolls {{ rolled }}, for a total of {{ total }}
    against a difficulty of {{ difficulty }}. Whoever carries the pebble can now cure poison once, as a bonus action.

brewing_a_tonic:
  character: corlaine
  let:
    shared: join([e for e in ingredients.mountain_flower.effects if e in ingredients.troll_fat.effects], " and ")
    bonus: brewing
    rolled: 13
    total: rolled + bonus
    succeeds: total >= potion_difficulty
  expect: {shared: Restore Health and Fortify Health, bonus: 9, succeeds: true}
  text: >
    Corlaine grinds [[ingredients/mountain_flower]] with [[ingredients/troll_fat]]. They share {{ shared }}. With Alchemy
    {{ skill.alchemy }} and Intelligence {{ attribute.intelligence }} her bonus is **+{{ bonus }}**. She rolls {{ rolled }}, for a total of
    {{ total }}, and the tonic is made.

the_strength_of_the_tonic:
  character: corlaine
  let:
    flower: ingredients.mountain_flower.potency
    fat: ingredients.troll_fat.potency
    potency: floor(mean([flower, fat]))
    restore_cost: effects.restore_health.base_cost
    fortify_cost: effects.fortify_health.base_cost
    restored: potion_magnitude(potion_strength, potency, restore_cost)
    fortified: potion_magnitude(potion_strength, potency, fortify_cost)
    turns: potion_duration(potion_span, potency)
  expect: {potency: 4, restored: 2, fortified: 12, turns: 5}
  text: |
    Corlaine's potion base is {{ potion_base }}. Her mortar raises her potion strength to {{ potion_strength }}, and her retort raises her span to {{ potion_span }}. Her ingredients have potencies of {{ flower }} and {{ fat }}, so the tonic's is {{ potency }}.

    Restore Health has a base cost of {{ restore_cost }}, so the tonic heals **{{ restored }}** a turn. Fortify Health has a base cost of {{ fortify_cost }}, so it also adds **{{ fortified }}** Health. Both last **{{ turns }}** turns.
