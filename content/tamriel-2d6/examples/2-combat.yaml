who_goes_first:
  let:
    thief: characters.sahri.aspect.thief
    warrior: characters.sahri.aspect.warrior
    mage: characters.sahri.aspect.mage
    quick: characters.sahri.turn_order
    slow: characters.hrolda.turn_order
  expect: {quick: 24, slow: 18}
  text: >
    Sahri's Thief {{ thief }}, Warrior {{ warrior }} and Mage {{ mage }} give her a turn order of {{ quick }}.
    Hrolda's is {{ slow }}, so Sahri acts before her in every round.

an_attack:
  character: marcus
  let:
    swing: attack_roll(bonus.one_handed)
    rolled: 6
    total: rolled + bonus.one_handed
    evasion: 7
    hits: total > evasion
    likelihood: percent(hit_chance(bonus.one_handed, 0))
  expect: {swing: 2d6 + 2, total: 8, hits: true}
  text: >
    Marcus has {{ skill.one_handed }} ranks in One-Handed, so he attacks with {{ swing }} and hits {{ likelihood }} of the time.
    The dice show {{ rolled }}, for {{ total }}. The bandit's evasion comes up {{ evasion }}, and the blow lands.

a_long_shot:
  character: sahri
  let: {distance: 170, beyond: distance - bow_range, penalty: range_penalty(beyond)}
  expect: {beyond: 30, penalty: 3}
  text: >
    With {{ skill.archery }} ranks in Archery, Sahri is accurate to {{ bow_range }} feet. A sentry {{ distance }} feet away is
    {{ beyond }} feet too far, so she shoots at −{{ penalty }}.

blocking_with_an_axe:
  character: hrolda
  let: {full: skill.block, halved: two_handed_block(skill.block)}
  expect: {full: 3, halved: 2}
  text: >
    Hrolda has {{ full }} ranks in Block. A one-handed weapon would add them all to her evasion; her battleaxe adds {{ halved }}.
    Either way, she gives up her next attack.

behind_a_shield:
  character: marcus
  let:
    evasion: bonus.block
    own: shield.quality
    theirs: materials.steel.quality
    stopped: shield_soak(own, theirs)
  expect: {evasion: 1, stopped: 1}
  text: >
    Marcus's {{ skill.block }} ranks in Block add {{ evasion }} to his evasion behind a shield. A steel sword (+{{ theirs }}) gets
    through anyway, but his {{ shield }} shield (+{{ own }}) takes {{ stopped }} off the damage.

a_blow_lands:
  character: sahri
  let:
    quality: materials.steel.quality
    damage: weapon_damage(quality)
    rolled: 8
    dealt: rolled + quality
    taken: damage_taken(dealt, total_armor)
  expect: {damage: 2d6 + 1, taken: 7}
  text: >
    A bandit's steel sword deals {{ damage }}, and this time that comes to {{ dealt }}. Sahri has Total Armor
    {{ total_armor }}, so she loses {{ taken }} of her {{ health }} Health.

total_armor:
  title: Total Armor
  character: hrolda
  let: {result: "armor_total(bonus.heavy_armor, armor_quality)"}
  expect: {result: 4}
  text: >
    Hrolda has {{ skill.heavy_armor }} ranks in Heavy Armor, for a bonus of +{{ bonus.heavy_armor }}, and a suit of quality
    +{{ armor_quality }}. Her Total Armor is {{ result }}.

mixed_armor:
  let:
    fine: armors.daedric.quality
    plain: armors.iron.quality
    total: 2 * fine + 3 * plain
    quality: mixed_quality(total)
  expect: {total: 13, quality: 3}
  text: >
    A knight has won a Daedric helmet and chestplate (+{{ fine }} each), but her other three pieces are still iron
    (+{{ plain }} each). They add up to {{ total }}, so the suit's quality is +{{ quality }}.

the_least_critical:
  title: The least that a critical hit can do
  let:
    ordinary: min(damage_dice)
    least: min(min(c.damage) for c in criticals)
  expect: {least: 7}
  text: An iron mace can deal as little as {{ ordinary }} damage. On a critical hit it deals at least {{ least }}.

a_knife_in_the_dark:
  let:
    rolled: 4
    counts: rolled * min(criticals.bladed.other_die)
    quality: materials.steel.quality
    dealt: counts + critical_damage_die + quality
    armor: max(npcs.bandit.armor)
    taken: damage_taken(dealt, armor)
    falls: taken >= npcs.bandit.health
  expect: {dealt: 15, taken: 13, falls: true}
  text: >
    Sahri stabs a bandit from hiding. One die is a {{ critical_damage_die }}; the other comes up {{ rolled }}, which a blade makes
    {{ counts }}. Her steel dagger adds {{ quality }}, for {{ dealt }}. His armor stops {{ armor }}, and the other {{ taken }} drop him.

a_great_weapon:
  let: {quality: materials.ebony.quality, small: weapon_damage(quality), great: two_handed_damage(quality)}
  expect: {small: 2d6 + 4, great: 2d6 + 6}
  text: Ebony has quality +{{ quality }}. An ebony sword deals {{ small }}, and an ebony greatsword {{ great }}.

two_blades:
  let:
    one: materials.glass.quality
    other: materials.steel.quality
    quality: paired_quality(one, other)
    damage: weapon_damage(quality)
  expect: {damage: 2d6 + 2}
  text: A duelist pairs a glass sword (+{{ one }}) with a steel dagger (+{{ other }}). Her attacks deal {{ damage }}.
