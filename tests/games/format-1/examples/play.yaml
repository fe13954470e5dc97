a_blow:
  title: Striking a blow
  character: Isaut
  let:
    roll: strike
    least: min(roll)
    lands: least > 2
    held: relics
  expect: {roll: 2d6 + 4, least: 6, lands: true, held: [sun_blade, Moon Hood]}
  text: >
    {{ name }} rolls {{ roll }} for at least {{ least }}.
