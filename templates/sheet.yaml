{#- The default character sheet. Copy it to your game's templates/ folder, or write your own: see docs/sheets.md. -#}
{%- component sheet_table(table) -%}
{table: "{{ table.loops }}", rows: {{ table.rows }}, stretch: {{ table.stretch }}, split: {{ table.split }}, play: {{ table.play }},
              {%- if table.group %} group: "{{ table.group }}",{% endif %}
              {%- if table.note %} note: "{{ table.note }}",{% endif %}
              columns: [
                {%- for column in table.columns %}
                {is: "{{ column.formula }}", label: "{{ column.label }}"{% if column.width %}, width: {{ column.width }}{% endif %}},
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
  subtitle: "{{ sheet.subtitle }}"

{#- A few stats stand beside the scores, not in a row that they would leave half empty. #}
{%- set beside = sheet.scores | length > 0 and (sheet.scores | length) + (sheet.stats | length) <= 5 %}
- row:
    - width: 6
      column:
        - row:
            - {field: name, size: 12, width: 2}
            {%- for value in sheet.header[:2] %}
            - {field: "{{ value.formula }}", label: "{{ value.label }}", size: 12}
            {%- endfor %}
        - across: 4
          row:
            {%- for value in sheet.header[2:] %}
            - {field: "{{ value.formula }}", label: "{{ value.label }}"}
            {%- endfor %}
        - play: true
          row:
            {%- for score in sheet.scores %}
            - stat: "{{ score.formula }}"
              label: "{{ score.label }}"
              hint: {{ sheet.scores | length <= 5 }}
              parts: [{% for part in score.parts %}{is: "{{ part.formula }}", label: "{{ part.label }}"}, {% endfor %}]
            {%- endfor %}
            {%- for value in sheet.stats %}{% if beside %}
            - {stat: "{{ value.formula }}", label: "{{ value.label }}"}
            {%- endif %}{% endfor %}
    {%- for picture in sheet.pictures[:3] %}
    - {picture: "{{ picture.formula }}", label: "{{ picture.label }}", height: 90}
    {%- endfor %}

{%- set stats = sheet.stats | length %}
{%- set stat_rows = (stats + 6) // 7 %}
- across: {% if stats <= sheet.scores | length and stats > 0 %}{{ sheet.scores | length }}{% elif stats > 4 %}{{ (stats + stat_rows - 1) // stat_rows }}{% else %}4{% endif %}
  play: true
  row:
    {%- for value in sheet.stats %}{% if not beside %}
    - {stat: "{{ value.formula }}", label: "{{ value.label }}"}
    {%- endif %}{% endfor %}

{#- A long track has the whole width. #}
{%- for across in [1, 3] %}
- across: {{ across }}
  play: true
  row:
    {%- for track in sheet.tracks %}{% if (track.most > 15) == (across == 1) %}
    - {track: "{{ track.formula }}", most: {{ track.most }}{% if track.label %}, label: "{{ track.label }}"{% endif %}}
    {%- endif %}{% endfor %}
{%- endfor %}

{%- for band in sheet.bands %}
- row:
    {%- for column in band %}
    - column:
        {%- for panel in column %}
        - section: "{{ panel.title }}"
          together: true
          blocks:
            {%- if panel.fields %}
            - across: {% if band | length > 1 %}2{% else %}4{% endif %}
              row:
                {%- for value in panel.fields %}
                - {field: "{{ value.formula }}", label: "{{ value.label }}"}
                {%- endfor %}
            {%- endif %}
            {%- for table in panel.tables %}
            - {{ <sheet_table table={table} /> }}
            {%- endfor %}
        {%- endfor %}
    {%- endfor %}
{%- endfor %}

- across: 2
  row:
    {%- for value in sheet.texts %}{% if value.derived %}
    - {field: "{{ value.formula }}", label: "{{ value.label }}"}
    {%- endif %}{% endfor %}

{#- With no table above them, lines to the foot would be most of the page. #}
{%- set lines = "fill" if sheet.bands else 8 %}
- row:
    - section: "{{ "sheet.description" | say }}"
      together: true
      blocks:
        - {field: description, label: "", lines: 3}
        - lines: {{ lines }}
    - section: "{{ "sheet.notes" | say }}"
      blocks:
        - space: 0
        {%- for value in sheet.texts %}{% if not value.derived %}
        - {field: "{{ value.formula }}", label: "{% if value.formula != 'self.notes' %}{{ value.label }}{% endif %}", lines: 3}
        {%- endif %}{% endfor %}
        - lines: {{ lines }}
