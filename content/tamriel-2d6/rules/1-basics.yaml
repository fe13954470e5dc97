base_roll: 2d6
# The least roll is a 1 on each die, so it counts them.
base_dice: {is: min(base_roll), hidden: true}

rank_bonus:
  given: {ranks: integer}
  is: ranks // 2
  label: Bonus
  signed: true

success_chance:
  given: {bonus: integer, target: {type: integer, label: Target number}}
  is: chance(base_roll + bonus >= target)
  label: Chance of success

stamina_roll:
  given: {extra: {type: integer, label: Extra dice}}
  is: highest(base_dice, dice(base_dice + extra, 6))
  label: Roll with Stamina

heavy_stamina_cost:
  given: {extra: {type: integer, label: Extra dice}}
  is: extra + extra // 2
  label: Stamina spent in heavy armor

heavy_armor_penalty: {is: -1, signed: true}

breath:
  given: {stamina: {type: integer, label: Full Stamina}}
  is: stamina // 2
  label: Stamina regained

full_health:
  given: {warrior: integer, thief: integer, mage: integer}
  is: 2 * warrior + thief + mage // 2
  label: Health

fatal_damage:
  given: {warrior: integer}
  is: 2 * warrior
  label: Further damage that kills

rest_hours: {is: 8, label: Rest to regain Health, unit: hours}

pickpocket_penalty:
  given: {penalty: {type: integer, label: Sneak penalty}}
  is: penalty // 2

lockpicking_penalty:
  given: {penalty: {type: integer, label: Sneak penalty}}
  is: 2 * penalty

# Wording for tables and sheets: "1 round", "3 rounds".
counted:
  given: {amount: number, noun: text}
  is: text(amount) + " " + noun + (if amount == 1 then "" else "s")
  hidden: true
