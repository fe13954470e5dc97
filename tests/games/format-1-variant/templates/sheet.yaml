# Every block of a layout, with every key.
- title: "{{ sheet.title }}"
  subtitle: Roll of honour
- row:
    - {field: name, width: 2, size: 13}
    - {field: motto, label: Words to live by, lines: 2}
  gap: 12
- row:
    {%- for v in virtues %}
    - stat: step.{{ v.id }}
      label: "{{ v.name }}"
      hint: false
      parts: ["Score: virtues.{{ v.id }}"]
    {%- endfor %}
    - {stat: health, current: Left, play: true}
    - {stat: strike, current: true, hint: Relic + Grit}
  across: 4
- space: 10
- row:
    - column:
        - section: Relics
          blocks:
            - table: r in relics
              rows: 3
              columns:
                - "Relic: r"
                - r.damage
                - {is: r.power, label: Might, width: 0.5, bold: true, play: true, hint: Twice its charges}
                - {label: Spent}
              note: r.description
        - {track: health, label: Wounds, most: 18, filled: 2, shape: circle}
    - column:
        - table: w in wares
          group: w.rare
          split: 2
          heading: false
          columns: [w, {is: count(w.tags), pips: 3}]
        - {text: Keep faith., size: 9, style: italic}
        - lines: 2
- page: break
- section: Pouch
  blocks:
    - table: c in pouch
      columns: [c.size]
      under:
        - field: c.doubled
- lines: fill
