statuses:
  fields:
    cause: {type: text, label: Usual cause}
    amount: {type: integer, optional: true, hidden: true}
    rounds: {type: integer, optional: true, hidden: true}

criticals:
  title: Critical hits
  fields:
    # The damage die that is left to roll, or what it counts as.
    other_die: {type: dice, default: 1d6, hidden: true}
    pierces: {type: integer, optional: true, hidden: true}
  derived:
    damage: {is: other_die + critical_damage_die, label: Damage dice}

archery_modifiers:
  fields:
    modifier: {type: integer, signed: true}

special_abilities:
  fields:
    status: {type: statuses, optional: true, hidden: true}
    modifier: {type: integer, optional: true, signed: true, hidden: true}

npcs:
  title: Non-player characters
  fields:
    group: people | summons | animals
    health: {type: integer, optional: true, min: 1}
    magicka: {type: integer, optional: true, min: 0}
    stamina: {type: integer, optional: true, min: 0}
    attack: {type: integer, optional: true, signed: true}
    damage: {type: integer, optional: true, signed: true}
    armor: {type: range, optional: true}
    thief_skills: {type: integer, optional: true, signed: true}
    destruction: {type: levels, optional: true, hidden: true}
    schools: {type: map of levels to integer, min: 0, hidden: true}
    free_spells: list of spells
    abilities: list of special_abilities
    lead: {type: integer, optional: true, hidden: true}
  derived:
    magic: >
      join([if destruction == none then "" else "Destruction at " + destruction.name]
        + [counted(schools[l], "school") + " at " + l.name for l in levels if schools[l] > 0], ", ")
    fixed: {is: health != none, label: it has fixed figures, hidden: true}
    # Stamina and Magicka give away two aspects, so Health gives away the third.
    thief: {is: stamina, hidden: true}
    mage: {is: magicka, hidden: true}
    warrior:
      is: if fixed then count(w for w in 1..highest_rank if full_health(w, thief, mage) <= health) else none
      hidden: true
    turn_order: if fixed then turn_order_for(warrior, thief, mage) else none
  checks:
    health_fits:
      that: not fixed or health == full_health(warrior, thief, mage)
      message: >-
        has {{ health }} Health, which no whole Warrior rank gives with {{ stamina }} Stamina and {{ magicka }} Magicka
