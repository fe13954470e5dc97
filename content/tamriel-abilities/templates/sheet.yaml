# The hints quote the rules' own formulas. The subtitle says once that they round down.
# {% filter replace(from="formula.floor" | say(value=""), to="") %}
# In French too, a score goes by its ability alone.
# {% filter replace(from="Valeur de ", to="") %}{% filter replace(from="Valeur d’", to="") %}
- title: "{{ sheet.title }}"
  subtitle: Character sheet · round every fraction down
- row:
    - {field: name, size: 13}
    - {field: magicka_bonus, width: 0.3}
    - {field: armor_bonus, width: 0.22, play: true}
- row:
    - {field: description, label: Who you are}

- section: Abilities
  blocks:
    - row:
        {%- for a in abilities %}
        - stat: scores.{{ a.id }}
          label: "{{ a.name }}"
          parts: ["Modifier: signed(modifier.{{ a.id }})"]
        {%- endfor %}

- row:
    - width: 4.2
      column:
        - section: Attributes
          blocks:
            - row:
                - {stat: health, current: true, hint: "{{ formula(name='characters.health') | replace(from=' score', to='') }}"}
                - {stat: magicka, current: Left today, hint: "{{ formula(name='characters.magicka') | replace(from=' score', to='') }}"}
                - {stat: stamina, current: Left today, hint: "{{ formula(name='characters.stamina') | replace(from=' score', to='') }}"}
            - row:
                - {stat: armor_class, play: true}
                - stat: initiative
                - {stat: load, current: Carried, hint: "{{ formula(name='characters.load') | replace(from=' score', to='') }}"}
        - row:
            - section: Spells
              blocks:
                - table: n in 1..12
                  columns: [{label: Spell, width: 3}, {label: Magicka, width: 1}]
            - section: Special Maneuvers
              blocks:
                - table: n in 1..12
                  columns: [{label: Maneuver, width: 3}, {label: Stamina, width: 1}]
    - section: Modifiers
      blocks:
        - table: m in modifiers
          columns: ["Score: m.score", {is: m.modifier, bold: true}]

- row:
    {%- for title in ["Skills", "Gear and its weight", "Notes"] %}
    - section: {{ title }}
      blocks:
        - lines: fill
    {%- endfor %}
# {% endfilter %}{% endfilter %}{% endfilter %}
