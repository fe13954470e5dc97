- name: Rounding
  topic: characters
  original: Its examples and its table of halves and quarters round down, but no rule says so.
  description: Round each division down where it stands, unless a rule says otherwise. If a sum is divided, add it up first.
- name: The highest and lowest rolls
  topic: characters
  original: It gives no special meaning to any face of the die.
  description: Neither do we. Only the total counts, so a roll can be certain or hopeless.
- name: Starting values
  topic: characters
  original: No base is given for attributes, and without one the variants with no Endurance bonus have no Health.
  description: Attributes start at {{ starting_attribute }}, skills at zero, and characters at the first level.
- name: Racial Magicka and resistances
  topic: characters
  original: Our copy of the table of races had lost its empty cells, so these figures stood under no race.
  description: They are placed by each race's usual traits in the Elder Scrolls.
- name: Imperial and Khajiit skills
  topic: characters
  original: These two races have more points of skill bonuses than the rest.
  description: >
    They keep them: {{ calc(expr="races.imperial.skill_points") }} and {{ calc(expr="races.khajiit.skill_points") }},
    against the usual {{ racial_skill_points }}.
- name: Magicka bonuses
  topic: characters
  original: Race and birthsign each give a multiplier, with no word on how they combine.
  description: Each adds that multiple of Intelligence to your Magicka. Round down at the end.
- name: Fortify Attack and Sanctuary
  topic: characters
  original: Birthsigns grant these effects, which are defined on another page.
  description: Point for point, Fortify Attack adds to attack bonuses and Sanctuary to Evasion.
- name: Using resistances
  topic: characters
  original: Some are percentages and some plain bonuses, and neither is explained.
  description: A percentage changes the damage taken. A plain bonus adds to the roll to resist. A weakness lowers the matching resistance. Resistance to magic covers only what has no resistance of its own.
- name: Fortified and drained attributes
  topic: characters
  original: Nothing says what follows from a changed attribute, and Berserk drains more Agility than most Orcs have.
  description: All that comes from the attribute changes with it. A drained attribute stops at zero.
- name: Skills with no description
  topic: characters
  original: Crafting, Lore, Perception and Streetwise are listed, but not described.
  description: Their descriptions are ours.

- name: Pricing instants and dice
  topic: magic
  original: The cost formula needs a duration and a fixed magnitude.
  description: An instant effect counts as lasting one turn, and an effect with no magnitude as having one point. Dice count as their mean, rounded down.
- name: Reading an effect
  topic: magic
  original: Magnitudes in dice and areas in feet are given, but not explained.
  description: Roll the dice once, when the magic takes hold. An area spreads that far in every direction.
- name: Several effects
  topic: magic
  original: The cost formula covers one effect.
  description: Add the effects' costs, then round up. The spell belongs to the school of its first effect.
- name: Ranged spells
  topic: magic
  original: A ranged spell must also overcome Evasion. One roll or two is left open.
  description: Two rolls, both with your casting bonus. The first casts the spell, and the second hits. A spell on touch takes only the first.
- name: Spells from race and birthsign
  topic: magic
  original: Most come with a printed cost, whatever their effects, and Star Curse has none.
  description: A printed cost stands, and [[powers/star_curse]] costs {{ calc(expr="powers.star_curse.cost") }}. They are cast like any other spell.
- name: Using powers
  topic: magic
  original: Powers always succeed, but nothing says how long they take.
  description: A power takes an action. A greater or lesser power needs no roll, even on a target.
- name: Eye of Night
  topic: magic
  original: Its duration alone is given in seconds.
  description: It lasts {{ calc(expr="powers.eye_of_night.effects[1].duration") }} turns.
- name: Fees
  topic: magic
  original: Fees are bare numbers.
  description: They are in gold.
- name: An item's Magicka
  topic: magic
  original: The soul decides the pool, but no figure is given.
  description: The pool equals the size of the soul.
- name: Ranges of a conditional enchantment
  topic: magic
  original: The other types of enchantment list their ranges, and this one does not.
  description: It may have any range.
- name: Enchantments on a target
  topic: magic
  original: An item's spell is cast successfully, with no word on Evasion.
  description: Skip the casting roll, but roll to hit as for any ranged spell.
- name: Constant effects
  topic: magic
  original: Using an enchantment draws on the item's pool, and a constant one need not be used.
  description: It takes nothing from the pool.
- name: Rune checks
  topic: magic
  original: The check to make a rune names no die.
  description: Roll {{ die }}, as for any enchantment. The Magicka is spent even if you fail.
- name: Potency
  topic: magic
  original: The potion formulas include the ingredients' potency, and the prose beside them does not.
  description: The formulas win. Potency is the mean over the ingredients, rounded down. An effect with no magnitude always works, and any other is lost if its magnitude comes to zero.

- name: Light and heavy armor
  topic: combat
  original: The sets are not marked light or heavy, and the Light Iron Shield is listed with chainmail.
  description: >
    Light: {{ calc(expr="[s for s in armor_sets if s.type == armor_types.light]") }}.
    Heavy: {{ calc(expr="[s for s in armor_sets if s.type == armor_types.heavy]") }}.
    The [[armor/light_iron_shield]] belongs to the chainmail set.
- name: The type of armor worn
  topic: combat
  original: A majority of the main slots decides, but there may be none.
  description: The commonest type decides. An empty slot counts as {{ empty_slot | lower }}, and a tie goes to the heavier.
- name: Mixed armor
  topic: combat
  original: Items that do not conform lower the armor skill for Evasion.
  description: Only pieces worn in the main slots count, not empty slots or a shield. The skill stops at zero.
- name: Armor Class
  topic: combat
  original: Ratings have halves, and shields and unarmored characters go unmentioned.
  description: Add every piece, shield included, and round down. Use the unreduced skill of your type, even if that is Unarmored.
- name: Least damage
  topic: combat
  original: A share of each hit always gets through, with no rounding given and some doubt about the share.
  description: It is {{ calc(expr="percent(least_damage)") }} of the damage, rounded down.
- name: Strength and damage
  topic: combat
  original: One passage adds Strength to damage, and another queries it.
  description: Add all of your Strength, with any weapon.
- name: Most Fatigue in an attack
  topic: combat
  original: Two damage tables have a column beyond their weapons' maximum Fatigue.
  description: The maximum is a total that includes the base. Those columns are printed, and marked as out of reach.
- name: Spending Fatigue
  topic: combat
  original: Nothing says when in a turn Fatigue returns, or what happens when it runs short.
  description: It returns at the start of your turn. You cannot spend more than you have, and a miss gives none back.
- name: Crossbows
  topic: combat
  original: They have no damage table, and ranges for only some materials.
  description: They use the same table as bows, and exist only in {{ calc(expr="weapon_types.crossbow.made_in") }}.
- name: Classes of weapon
  topic: combat
  original: The three groups of weapons have no names.
  description: Their names ({{ weapon_classes }}) are ours.

- name: Attribute gains and levels
  topic: advancement
  original: Skill increases raise attributes, and those raise the level, with no word on starting bonuses or the cap.
  description: Only increases earned in play count. Each attribute gain is a level, and there are no gains past {{ max_attribute }}. Birthsign abilities add on top of the cap.
- name: Health by level
  topic: advancement
  original: Each level adds half your Endurance, which may itself have changed.
  description: Use your current Endurance for every level, so that the order of your gains does not matter.
- name: Spending experience
  topic: advancement
  original: A skill rises when its experience reaches a figure, which the table calls a cost.
  description: The experience is spent, and any left over is kept. No skill may be above {{ max_skill }}.
