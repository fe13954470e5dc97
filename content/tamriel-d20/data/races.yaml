altmer:
  aliases: [High Elf]
  description: The tall, golden elves of the Summerset Isles. No people holds more Magicka, and none is more easily hurt by it.
  attribute_bonus:
    a: {intelligence: 2, willpower: 1, agility: 1, speed: 1, personality: 1}
    b: {intelligence: 2, willpower: 1, agility: 1, endurance: 1, personality: 1}
  skill_bonus: {alchemy: 1, alteration: 1, conjuration: 1, destruction: 2, enchant: 2, illusion: 1, lore: 1}
  magicka_bonus: 1.5
  resistance: {magic: -50, fire: -50, frost: -25, shock: -25}
  resist_bonus: {disease: 15}

argonian:
  description: The scaled folk of Black Marsh, at home under water and hardened to every venom and fever of the swamp.
  attribute_bonus:
    a: {strength: 1, intelligence: 2, willpower: 1, agility: 1, speed: 1}
    b: {strength: 1, intelligence: 1, agility: 2, speed: 2}
  skill_bonus: {alchemy: 1, athletics: 2, illusion: 1, light_armor: 1, mysticism: 1, perception: 1, streetwise: 1, unarmored: 1}
  resist_bonus: {poison: 20, disease: 15}
  powers: [argonian_water_breathing]

bosmer:
  aliases: [Wood Elf]
  description: The small, quick elves of Valenwood. They learn the bow as children, and wild things heed their call.
  attribute_bonus:
    a: {intelligence: 1, agility: 2, speed: 2, personality: 1}
    b: {intelligence: 1, agility: 2, speed: 2, endurance: 1}
  skill_bonus: {acrobatics: 1, alchemy: 1, light_armor: 2, marksman: 2, sneak: 2, throwing: 1}
  resist_bonus: {disease: 15}
  powers: [beast_tongue]

breton:
  description: The people of High Rock. A strain of elven blood gives them a gift for spells, and a guard against those of others.
  attribute_bonus:
    a: {intelligence: 2, willpower: 2, speed: 1, personality: 1}
    b: {strength: 1, intelligence: 2, willpower: 2, personality: 1}
  skill_bonus: {alchemy: 1, alteration: 1, conjuration: 2, illusion: 1, mysticism: 2, restoration: 2}
  magicka_bonus: 0.5
  resistance: {magic: 50}
  powers: [dragon_skin]

dunmer:
  aliases: [Dark Elf]
  description: The ash-gray elves of Morrowind, who mix blade with spell, fear no fire and keep their dead close.
  attribute_bonus:
    a: {strength: 1, intelligence: 1, agility: 1, speed: 2, personality: 1}
    b: {strength: 1, intelligence: 1, agility: 1, speed: 2, endurance: 1}
  skill_bonus: {athletics: 1, destruction: 2, light_armor: 1, long_blade: 1, marksman: 1, mysticism: 1, short_blade: 2}
  resistance: {fire: 75}
  powers: [ancestor_guardian]

imperial:
  description: The soldiers, traders and envoys of Cyrodiil, who have won as many provinces with words as with legions.
  attribute_bonus:
    a: {strength: 1, intelligence: 1, willpower: 1, endurance: 1, personality: 2}
    b: {strength: 1, intelligence: 1, speed: 1, endurance: 1, personality: 2}
  skill_bonus: {blunt_weapon: 1, crafting: 1, deception: 2, hand_to_hand: 1, illusion: 1, light_armor: 1, long_blade: 1, lore: 1, speechcraft: 2}
  powers: [star_of_the_west, voice_of_the_emperor]
  allow: {usual_skill_points: The original gives Imperials these bonuses.}

khajiit:
  description: The cat folk of Elsweyr, sure-footed travelers who see as well by night as by day.
  attribute_bonus:
    a: {intelligence: 1, agility: 2, speed: 1, endurance: 1, personality: 1}
    b: {strength: 1, intelligence: 1, agility: 2, speed: 1, personality: 1}
  skill_bonus: {acrobatics: 3, athletics: 1, hand_to_hand: 1, light_armor: 1, security: 1, short_blade: 1, sneak: 1, streetwise: 1}
  powers: [eye_of_fear, eye_of_night]
  allow: {usual_skill_points: The original gives Khajiit these bonuses.}

nord:
  description: The big, weathered people of Skyrim, raised to the axe in a land where winter is the oldest enemy.
  attribute_bonus:
    a: {strength: 2, willpower: 2, speed: 1, endurance: 1}
    b: {strength: 2, willpower: 1, speed: 1, endurance: 2}
  skill_bonus: {axe: 2, blunt_weapon: 1, crafting: 1, heavy_armor: 1, light_armor: 2, long_blade: 1, spear: 1}
  resistance: {frost: 50}
  powers: [nordic_frost, woad]

orc:
  aliases: [Orsimer]
  description: The smiths and warriors of the mountain strongholds, steady behind a shield and terrible in a rage.
  attribute_bonus:
    a: {strength: 1, intelligence: 1, willpower: 2, endurance: 2}
    b: {strength: 2, willpower: 2, endurance: 2}
  skill_bonus: {axe: 2, block: 2, blunt_weapon: 1, crafting: 1, heavy_armor: 2, survival: 1}
  resistance: {magic: 25}
  powers: [berserk]

redguard:
  description: The sailors and sword masters of Hammerfell, hardy enough for the desert and handy with any weapon.
  attribute_bonus:
    a: {strength: 1, agility: 1, speed: 1, endurance: 2, personality: 1}
    b: {strength: 2, agility: 1, speed: 1, endurance: 2}
  skill_bonus: {athletics: 1, axe: 1, blunt_weapon: 1, heavy_armor: 1, light_armor: 1, long_blade: 2, perception: 1, short_blade: 1}
  resist_bonus: {poison: 15, disease: 15}
  powers: [adrenaline_rush]
