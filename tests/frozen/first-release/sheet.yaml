{#- The default character sheet. Copy it to your game's templates/ folder, or write your own: see docs/sheets.md. -#}
{%- component sheet_table(table) -%}
{table: "{{ table.loops }}", rows: {{ table.rows }}, split: {{ table.split }}, play: {{ table.play }},
          {%- if table.group %} group: "{{ table.group }}",{% endif %}
          {%- if table.note %} note: "{{ table.note }}",{% endif %}
          columns: [
            {%- for column in table.columns %}
            {is: "{{ column.formula }}", label: "{{ column.label }}"},
            {%- endfor %}],
          under: [
            {%- if table.details %}
            {across: 3, row: [
              {%- for value in table.details %}{field: "{{ value.formula }}", label: "{{ value.label }}", size: 9},{% endfor %}]},
            {%- endif %}
            {%- for inner in table.tables %}
            {text: "{{ inner.title }}", style: bold, size: 7},
            {{ <sheet_table table={inner} /> }},
            {%- endfor %}]}
{%- endcomponent sheet_table -%}

- title: "{{ sheet.title }}"
  subtitle: Character sheet

- row:
    - {field: name, size: 12, width: 2}
    {%- for value in sheet.fields[:2] %}
    - {field: "{{ value.formula }}", label: "{{ value.label }}", size: 12}
    {%- endfor %}
- across: 4
  row:
    {%- for value in sheet.fields[2:] %}
    - {field: "{{ value.formula }}", label: "{{ value.label }}"}
    {%- endfor %}

{#- A few stats stand beside the scores, not in a row that they would leave half empty. #}
{%- set beside = sheet.scores | length > 0 and (sheet.scores | length) + (sheet.stats | length) <= 5 %}
- play: true
  row:
    {%- for score in sheet.scores %}
    - stat: "{{ score.formula }}"
      label: "{{ score.label }}"
      hint: {{ sheet.scores | length <= 5 }}
      parts: [{% for part in score.parts %}{is: "{{ part.formula }}", label: "{{ part.label }}"}, {% endfor %}]
    {%- endfor %}
{%- if not beside %}
{%- set stats = sheet.stats | length %}
{%- set stat_rows = (stats + 6) // 7 %}
- across: {% if stats <= sheet.scores | length and stats > 0 %}{{ sheet.scores | length }}{% elif stats > 4 %}{{ (stats + stat_rows - 1) // stat_rows }}{% else %}4{% endif %}
  play: true
  row:
{%- endif %}
    {%- for value in sheet.stats %}
    - {stat: "{{ value.formula }}", label: "{{ value.label }}"}
    {%- endfor %}

- row:
    {%- for side in [sheet.left, sheet.right] %}{% if side %}
    - column:
        {%- for table in side %}
        - section: "{{ table.title }}"
          blocks: {{ <sheet_table table={table} /> }}
        {%- endfor %}
    {%- endif %}{% endfor %}

{%- for table in sheet.wide %}
- section: "{{ table.title }}"
  blocks: {{ <sheet_table table={table} /> }}
{%- endfor %}

{%- for value in sheet.texts %}{% if value.derived %}
- {field: "{{ value.formula }}", label: "{{ value.label }}"}
{%- endif %}{% endfor %}

- section: Description and notes
  blocks:
    - {field: description, label: "", lines: 2}
    {%- for value in sheet.texts %}{% if not value.derived %}
    - {field: "{{ value.formula }}", label: "{{ value.label }}", lines: 2}
    {%- endif %}{% endfor %}
    - lines: fill
