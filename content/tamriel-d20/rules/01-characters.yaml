die: d20

starting_attribute: 6

every_race_has_health:
  that: all(starting_attribute + r.attribute_bonus[v].endurance > 0 for r in races for v in variants)
  message: >-
    with a starting_attribute of {{ starting_attribute }}, these have no Endurance and so no Health:
    {{ join([r.name + " " + v.name for r in races for v in variants if starting_attribute + r.attribute_bonus[v].endurance <= 0], ", ") }}

racial_attribute_points: 6
racial_skill_points: 9

specialization_bonus: 1
favored_bonus: 2
major_skill_bonus: 5

starting_value:
  given:
    racial: {type: integer, label: Racial bonus}
    favored: {type: boolean, label: Favored}
  is: starting_attribute + racial + (if favored then favored_bonus else 0)

health_per_endurance: 4

max_attribute: 20
max_skill: 20
increases_per_gain: 2

attribute_gains:
  given:
    increases: {type: integer, label: Increases in its skills}
    starting: {type: integer, label: Starting value}
  is: min(increases // increases_per_gain, max_attribute - starting)
  label: Gains

xp_to_raise:
  given:
    new_value: {type: integer, label: New value}
  is: 2 * new_value
  label: Experience needed

resisted_damage:
  given:
    damage: integer
    resistance: integer
  is: max(damage * (100 - resistance) // 100, 0)
  label: Damage after resistance
