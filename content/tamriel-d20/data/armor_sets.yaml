# Each total is a stated value, checked against the set's pieces in armor.yaml.
- name: Fur
  type: light
  total: 6
  description: Stitched pelts, as warm as they are cheap.
- name: Leather
  type: light
  total: 10
  description: Boiled hide, the scout's usual choice.
- name: Chainmail
  type: light
  total: 12
  description: Linked iron rings over padding.
- name: Mithril
  type: light
  total: 14
  description: Bright mail that weighs little more than cloth.
- name: Elven
  type: light
  total: 16
  description: Thin, gilded plates shaped like feathers.
- name: Glass
  type: light
  total: 20
  description: Green volcanic glass, the finest of the light armors.
- name: Iron
  type: heavy
  total: 16
  description: Plain plate from any village forge.
- name: Steel
  type: heavy
  total: 18
  description: The armor of knights and legions.
- name: Dwarven
  type: heavy
  total: 20
  description: Bronze-colored plate dug from the ruins of the Dwemer.
- name: Orcish
  type: heavy
  total: 22
  description: Dark, close-fitted plate from the strongholds.
- name: Ebony
  type: heavy
  total: 24
  description: Black and glossy, and worth a manor.
- name: Daedric
  type: heavy
  total: 30
  description: Ebony with a spirit of Oblivion bound into it.
