# Hints quote the rules, without the rounding that "At the table" states once.
{%- set down = ", rounded down" %}
- title: "{{ sheet.title }}"
  subtitle: Character sheet
- row:
    - {field: name, width: 2.2, size: 13}
    - field: race
    - {field: birthsign, width: 1.2}
    - {field: earned_xp, label: XP earned, width: 0.65, play: true}
    - {field: xp_spent, width: 0.65, play: true}
    - {field: xp_left, width: 0.65, play: true}

# A column for each aspect: its ranks, the stat that it feeds, and the skills that it governs.
- row:
    {%- for a in aspects %}
    - column:
        - section: The {{ a.name }}
          blocks:
            - row:
                - stat: aspect.{{ a.id }}
                  label: Ranks
                  hint: Free + bought
                  parts: ["Free: free_aspect.{{ a.id }}", "Bought: raised_aspects.{{ a.id }}", "Bonus: signed(rank_bonus(aspect.{{ a.id }}))"]
                {%- if a.id == "warrior" %}
                - stat: health
                  current: true
                  width: 1.25
                  hint: "{{ formula(name='full_health') | replace(from=down, to='') | replace(from='(', to='') | replace(from=')', to='') }}"
                  parts: ["Dead at: -fatal_damage(aspect.warrior)"]
                {%- elif a.id == "thief" %}
                - stat: stamina
                  current: true
                  width: 1.25
                  hint: Thief
                  parts: ["Catch breath: breath(stamina)"]
                {%- else %}
                - stat: magicka
                  current: true
                  width: 1.25
                  hint: Mage + robes
                  parts: ["From robes: robe_bonus"]
                {%- endif %}
            - table: s in skills if s.aspect == aspects.{{ a.id }}
              columns:
                - "Skill: s"
                - {is: "raised_skills[s]", label: Bought}
                - {is: "skill[s]", label: Ranks, hint: false}
                - {is: "bonus[s]", bold: true, hint: false}
    {%- endfor %}

- text: "A skill's ranks are those free and those bought. Its bonus is {{ formula(name='rank_bonus') | lower }}."
  size: 6.5
  style: italic

- section: Combat
  blocks:
    - row:
        - stat: turn_order
          width: 1.4
          hint: "{{ formula(name='turn_order_for') }}"
        - {stat: total_armor, hint: Skill bonus + quality, play: true}
        - {stat: signed(bonus.block), label: Shield block, hint: Block bonus}
        - {stat: signed(skill.block), label: Weapon block, hint: Block ranks}
        - {stat: signed(two_handed_block(skill.block)), label: Two-handed block, width: 1.15, hint: "{{ formula(name='two_handed_block') | replace(from=down, to='') | replace(from='Block ranks', to='Block') }}"}
        - {stat: unarmed_damage, width: 1.1, hint: "{{ damage_dice }} + claws"}
        - stat: bow_range
          hint: "{{ formula(name='accurate_range') | replace(from=' ranks', to='') }}"
    - table: w in weapons
      rows: 4
      columns:
        - "Weapon: w.name"
        - w.type
        - w.material
        - w.arrows
        - "Critical: w.type.critical"
        - {is: "attack[w]", bold: true, width: 0.6, hint: skill bonus + quality of arrows}
        - {is: w.damage, bold: true, width: 0.7, hint: "{{ formula(name='weapon_damage') | lower }}, or two-handed {{ formula(name='two_handed_damage') | lower }}"}
    - row:
        {%- for status in statuses %}
        - {track: 1, most: 1, label: "{{ status.name }}", shape: circle}
        {%- endfor %}

- row:
    - column:
        - section: Armor
          blocks:
            - table: p in armor_pieces
              columns:
                - "Piece: p"
                - {is: "armor[p]", label: Material, width: 1.5}
                - "Weight: armor[p].weight"
                - {is: "armor[p].quality", label: Quality, hint: "the suit has their average, rounded up"}
                - {is: "armor[p].special", label: vs. one-handed, width: 1.4}
            - row: [{field: shield}, {field: shield.quality, label: Quality, width: 0.45}, {field: robes, width: 1.2}]
        - section: Race and sign
          blocks:
            - {field: race.description, label: Gift of your race, lines: 2, size: 8}
            - {field: birthsign.description, label: Temper of your sign, size: 8}
            - lines: fill
    - column:
        - section: Gear
          blocks:
            - {field: gold, play: true}
            - table: item in gear
              rows: 8
              heading: false
              columns: [item]
            - lines: fill

- page: break
- section: Spells
  blocks:
    - table: s in spells
      rows: 18
      columns:
        - "Spell: s"
        - s.school
        - {is: s.level, width: 0.8}
        - {is: s.cost, label: Cost, bold: true, hint: "in Magicka, as much as the level"}
        - {is: s.aim, width: 0.7}
        - {is: "spell_duration[s]", label: Lasts, hint: by your ranks in the school}
        - s.damage
      note: s.description

- row:
    - column:
        - section: The Thu'um
          blocks:
            - row:
                - {field: thuum, label: Ranks}
                - {field: thuum_lessons, label: Extra lessons}
            - table: w in words
              rows: 4
              columns: [{is: w, label: Word, width: 0.6}, w.shout, {is: w.cooldown, label: Cooldown}]
              note: w.description
        - section: An Imperial's free ranks
          blocks:
            - row:
                - {field: chosen_aspect, label: Aspect}
                - {field: chosen_major_skill, label: Major skill}
            - table: s in chosen_minor_skills
              rows: {{ minor_skill_count }}
              split: 2
              columns: ["Minor skills: s"]
    - column:
        - section: At the table
          blocks:
            - table: d in difficulties
              split: 2
              columns: ["Difficulty: d", "TN: d.target"]
            - text: "Check: {{ base_roll }} + bonus. Meet the TN to succeed. Round fractions down."
            - text: "Stamina: each point adds a die. Keep the highest {{ base_dice }}."
            - text: "Your turn: a move and an action, or one complex action."
            - text: "Attack: {{ base_roll }} + attack bonus must beat {{ base_roll }} + block. Total Armor comes off the damage, unless it is magical."
            - text: "Critical hit: both dice show {{ critical_face }}, or {{ dual_critical_face }} or more with two weapons, or you strike from hiding."
            - text: "Catch breath: give up a turn to regain {{ formula(name='breath') | replace(from='Full', to='full') }}."
            - text: "With no Health left you are unconscious, and {{ formula(name='fatal_damage') }} more damage kills you."
            - text: "A new rank costs {{ calc(expr='xp_cost(1)') }} XP × that rank. No skill may pass its aspect."

- section: Notes
  blocks:
    - {field: notes, label: "", lines: 2}
    - lines: fill
