reading_a_bonus:
  let:
    modest: 47
    mighty: 104
    low: characteristic_bonus(modest)
    high: characteristic_bonus(mighty)
  expect: {low: 4, high: 10}
  text: A score of {{ modest }} has a bonus of {{ low }}. A giant's Strength of {{ mighty }} has a bonus of {{ high }}.

a_favored_price:
  let:
    usual: skill_ranks.apprentice.xp_cost
    paid: favored_cost(usual)
    odd: 130
    exact: odd * favored_share_of_cost
    rounded: favored_cost(odd)
  expect: {paid: 150, exact: 97.5, rounded: 95}
  text: >
    Ghorza favors Strength, so Apprentice in Smithing costs her {{ paid }} XP instead of {{ usual }}.
    A price of {{ odd }} would come to {{ exact }}, which rounds down to {{ rounded }}.
