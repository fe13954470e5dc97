- name: Meeting the target
  topic: Rolls
  original: It does not say whether a roll must meet or beat its target number, or who wins a tie.
  description: Meeting the target number succeeds. The defender wins a tied opposed roll.
- name: Stamina dice
  topic: Rolls
  original: You discard as many dice as you added, but it does not say which.
  description: Drop the lowest.
- name: Rounding
  topic: Rolls
  original: Most halves are not rounded either way.
  description: Every division rounds down where it stands, also below zero. Only mixed armor rounds up.
- name: Thieves' penalties
  topic: Rolls
  original: Sneak penalties are halved or doubled for other thievery, and bonuses are not mentioned.
  description: A bonus stays as it is. A lock takes one roll to open, and another to go unnoticed.
- name: Sneaking in clothes or plate
  topic: Rolls
  original: Clothing is listed as light armor, and heavy armor has both a Sneak penalty and a penalty for its weight.
  description: Clothes and robes carry no Sneak penalty. Heavy armor's Sneak penalty already includes its weight.
- name: Rolling an aspect
  topic: Rolls
  original: Aspects may be rolled, but only skills are given a bonus.
  description: An aspect's ranks give a bonus as a skill's do.
- name: The difficulty of a trap
  topic: Rolls
  original: Traps have qualities named like the difficulties, but no roll is described.
  description: The difficulty of that name is the one to rig, spot or disarm the trap.

- name: The highest rank
  topic: Characters
  original: No limit is given, though no rule looks past the Master's ranks.
  description: Ranks stop at {{ highest_rank }}.
- name: The limit on new characters
  topic: Characters
  original: Aspects are capped "at creation".
  description: The cap of {{ highest_starting_aspect }} holds until the character has earned any XP in play.
- name: The Redguard's skills
  topic: Characters
  original: Redguards have one minor skill fewer than every other race.
  description: They stay as printed.
- name: The Imperial's skills
  topic: Characters
  original: It does not say whether the free choices may overlap, or exceed an aspect.
  description: They are all different skills, and each must be within its aspect once your XP is spent.
- name: Rest and recovery
  topic: Characters
  original: It gives no rate at which Health, Stamina or Magicka returns outside a fight.
  description: A full rest restores all Health. Stamina and Magicka return at the GM's pace once the fight is over.
- name: Full stats
  topic: Characters
  original: Only Stamina is said to have a maximum, and catching your breath could go by what you have left.
  description: No stat is restored above its full value. Catching your breath goes by your full Stamina.

- name: Blocking
  topic: Combat
  original: A weapon adds Block "ranks" and a shield the Block "modifier".
  description: Both stand. A weapon adds your full ranks, and a shield your bonus.
- name: How long a block lasts
  topic: Combat
  original: A weapon's block lasts until your next turn, yet stops only one attack a round.
  description: A weapon counts against that one attack. A shield counts against all of them.
- name: Defenseless targets
  topic: Combat
  original: There is no defending against a critical hit, or while Paralyzed.
  description: The target can neither evade nor block, so the attack hits. Armor still counts.
- name: Armor and magic
  topic: Combat
  original: Armor absorbs all attacks in one place, and only non-magical ones in another.
  description: Armor stops only non-magical damage, and can stop all of it.
- name: Criticals with two weapons
  topic: Combat
  original: A dual wielder scores a critical on fives or sixes, which could mean a pair or any mix.
  description: Both dice must show {{ dual_critical_face }} or more. You make one attack, and choose which weapon's critical it is.
- name: Criticals with Stamina
  topic: Combat
  original: Criticals are defined for a roll of two dice only.
  description: Look at the dice that you keep.
- name: Burning
  topic: Combat
  original: Burned hurts on the next turn, yet lasts several rounds.
  description: It hurts on every turn until it ends.
- name: Part of a range step
  topic: Combat
  original: A bow takes a penalty for each step beyond its range.
  description: Only whole steps count.

- name: Spell attacks
  topic: Magic
  original: Destruction and Illusion are said to help you hit, but the combat rules give spells no bonus.
  description: Spells attack with a plain {{ base_roll }}.
- name: Spells beyond your ranks
  topic: Magic
  original: You cannot learn a spell without the ranks, yet there is a roll for casting one without them.
  description: >
    You cannot choose such a spell. The roll is for one that the story gives you, or that you knew before losing ranks.
    A spell that fizzles still costs its Magicka.
- name: The aim of each spell
  topic: Magic
  original: There are rules for single targets, bursts and areas, but spells are not sorted into them.
  description: Each spell's aim is our reading of what it does. A willing target or an object needs no roll.
- name: A burst that misses
  topic: Magic
  original: Its numbers are halved, but some bursts only inflict a status.
  description: Such a spell's duration is cut in the same way. A burst that deals damage still inflicts its status.
- name: Illusions and statuses
  topic: Magic
  original: An illusion's status works only on weaker minds, but silence is not among the statuses.
  description: "[[Silence]] and [[Doldrum]] work whatever the target's aspects."
- name: Two Bound Armors
  topic: Magic
  original: Two spells are named Bound Armor (Novice).
  description: The second is [[spells/bound_armor_apprentice]].
- name: Turning the undead
  topic: Magic
  original: Turn Undead is defined by reference to itself.
  description: It extends [[Turn Lesser Undead]] to the greater undead. [[Bane of the Undead]] likewise reaches every grade.
- name: Magical lights
  topic: Magic
  original: Candlelight and Mage Light each have two durations.
  description: Both last {{ calc(expr="spells.candlelight.duration") }}, the longer of the two.
- name: Plague
  topic: Magic
  original: It drains all three stats, and also one chosen at casting.
  description: It drains all three.
- name: Lasting harm
  topic: Magic
  original: Cloaks, poison spells, Vampiric Cloud and Plague have a duration, but do not say how often they strike.
  description: They strike once a round.
- name: The price of a rider
  topic: Magic
  original: Most spells that change another spell are free in themselves, but Alter Spell Target and Rapid Ritual do not say.
  description: Every rider costs only what it adds to the other spell.
- name: Wards
  topic: Magic
  original: A ward stops a spell or lessens its damage.
  description: It stops a spell of its own level or lower, and lessens the damage of any other.
- name: The higher Fortifications
  topic: Magic
  original: The Expert and Master spells leave out the target that the lower three have.
  description: All of them can be cast on another.
- name: Missing durations
  topic: Magic
  original: Mark, Lock, Slowfall and the runes have no duration, and that of the walls has no unit.
  description: A mark lasts until you cast another, and the others until they have done their work. Walls count in rounds.

- name: Bonuses in brackets
  topic: Equipment
  original: Some materials have a second bonus against certain foes.
  description: It replaces the plain bonus, even where it is lower, as for [[materials/glass]].
- name: Light and heavy pieces together
  topic: Equipment
  original: Mixed pieces are averaged, but it does not say which skill applies, or what a missing piece is worth.
  description: You are in heavy armor if most of your pieces are heavy. A missing piece is [[armors/clothing]].
- name: Shields
  topic: Equipment
  original: Shields have a quality, but no table.
  description: They use the armor materials, and are not a piece of the suit.
- name: Robes and armor
  topic: Equipment
  original: Mages give up armor for robes, but nothing forbids wearing both.
  description: Robes go with nothing sturdier than clothing.
- name: Hands for each weapon
  topic: Equipment
  original: Weapons are sorted by their criticals only.
  description: >
    Spears, greatswords and warhammers are two-handed, and axes come in both sizes. Bows get no two-handed damage.
    Bare hands have no quality bonus.
- name: Strengths of potion
  topic: Equipment
  original: It counts five strengths in one place, and lists six.
  description: There are {{ potions | length }}.
- name: The level of a mixture
  topic: Equipment
  original: Mixtures are priced and rolled for by level, but potions and poisons are given none.
  description: A mixture's level is that of a spell needing the same ranks. For a poison, that is the points spent on it.
- name: Charges in a staff
  topic: Equipment
  original: Staves have a formula for charges, and so do enchanted items in general.
  description: Staves use their own, and start full. They spend charges as other items do.
- name: Scrolls and fizzling
  topic: Equipment
  original: A novice may use any scroll or staff, but casting without the ranks can fizzle.
  description: A scroll or a staff never fizzles.
- name: Recharging
  topic: Equipment
  original: Charges come from soul gems, but it does not say whether an item can be refilled.
  description: A full gem adds its charges, up to the item's limit.
- name: Destruction on a weapon
  topic: Equipment
  original: The enchantment changes the weapon's damage to the spell's effect, which could mean its amount or its kind.
  description: The amount stays. The damage takes the spell's element and inflicts its status.

- name: The Bandit Chief's Health
  topic: Creatures
  original: It fits no whole Warrior rank, as every other creature's does.
  description: All the creatures stand as printed.
- name: Schools in a stat block
  topic: Creatures
  original: Entries such as "2 App" are barely explained.
  description: The creature casts from that many schools, up to that level. The GM picks the schools.
- name: A creature's ranks and weapons
  topic: Creatures
  original: Illusions, durations, shields and death depend on ranks and qualities that no stat block gives.
  description: >
    Its Thief is its Stamina and its Mage its Magicka, and its Warrior is the highest that its Health allows. It has the least
    ranks that its magic needs, and its damage bonus is its weapon's quality.
- name: The Greater Skeleton's armor
  topic: Creatures
  original: None is printed.
  description: It has none.
- name: The Greater Daedra's spells
  topic: Creatures
  original: Its free spells are called Expert and Apprentice, but the two that are named are both Adept.
  description: It has the named spells, and its poison is [[Poison Health]].
