// What a player types, what the form must then show, and what `eval` must give for the imported character.
// The flagship's figures are those of tests/acceptance/tamriel-d20.yaml.

const rows = (list, items) => Object.fromEntries(items.map((item, at) => [`${list}.${at + 1}`, item]));

export const scenarios = [
  {
    title: "Brynja, from the flagship's blank form",
    game: "content/tamriel-d20",
    built: "tamriel-d20/sheets/fillable-a4.pdf",
    steps: [
      { type: { name: "Brynja Ørsdóttir", race: "Nord" }, see: { health: "", magicka: "", "attribute.strength": "" } },
      {
        type: {
          variant: "B",
          birthsign: "The Lady",
          specialization: "Combat",
          favored_attribute: "Strength",
          ...rows("major_skills", ["Axe", "Block", "Heavy Armor", "Athletics"]),
          ...rows("armor", ["Iron Boots", "Iron Gauntlets", "Iron Helmet", "Steel Greaves", "Chainmail Cuirass"]),
          "increases.heavy_armor": "4",
          "increases.axe": "30",
        },
        see: { "skill.axe": "38", "broken-checks": /Axe is 38, but no skill goes above/ },
      },
      {
        type: { "increases.axe": "3" },
        see: {
          level: "4",
          health: "59",
          magicka: "6",
          fatigue: "6",
          armor_class: "16",
          evasion: "11",
          enchanting: "+1",
          movement: "30",
          "attribute.strength": "11",
          "attribute.endurance": "11",
          "skill.heavy_armor": "11",
          "skill.axe": "11",
          "broken-checks": "",
        },
      },
    ],
    imported: {
      name: "Brynja Ørsdóttir",
      "[race.id, variant.id, birthsign.id, specialization.id, favored_attribute.id]": ["nord", "b", "the_lady", "combat", "strength"],
      major_skills: ["axe", "block", "heavy_armor", "athletics"],
      armor: ["iron_boots", "iron_gauntlets", "iron_helmet", "steel_greaves", "chainmail_cuirass"],
      increases: { axe: 3, heavy_armor: 4 },
      "[level, health, armor_class, attack.axe]": [4, 59, 16, 12],
    },
  },
  {
    title: "formulas that are deeper than the viewer's stack",
    game: "tests/games/deep",
    files: [],
    steps: [{ type: { seed: "45" }, see: { top: "64", long_sum: "2700", ladder: "2025", called: "198", "broken-checks": "" } }],
    imported: { seed: 45 },
  },
  {
    title: "records inside records",
    game: "tests/games/every-field",
    files: ["tests/games/every-field/characters/odile.yaml"],
    steps: [{ type: { level: "10", fortune: "94906267" }, see: { omen: "Comet", odds: "100%", hoard: "too large" } }],
    imported: { "heirloom.strike": "1d6 + 4" },
  },
  {
    title: "Wren, changed in her filled form",
    game: "tests/games/lantern",
    files: ["tests/games/lantern/characters/wren.yaml"],
    steps: [
      // Health is 2 × Might + 1½ × Level, rounded down.
      { type: { level: "3", description: "Two lines,\nin Кириллица" }, see: { health: "14", load: "5.2" } },
      // Without the coat, in the middle row.
      { type: { "gear.2": " " }, see: { load: "2.2", defense: "8" } },
    ],
    imported: { level: 3, gear: ["knife", "rope"], description: "Two lines,\nin Кириллица" },
  },
  {
    title: "boxes, dice and a row of an inline list",
    game: "tests/games/every-field",
    files: ["tests/games/every-field/characters/odile.yaml"],
    steps: [
      { type: { "tools.3.damage": "d8", "tools.3.keen": true }, see: { "tools.3.strike": "1d8 + 1", "tools.2.strike": "", guarded: "×" } },
      // The cost is a stated value that a waiver lets win.
      { type: { sworn: false, share: "2" }, see: { guarded: "", portion: "1.5", cost: "1" } },
    ],
    imported: { "[t.strike for t in tools]": ["2d6 + 1", "1d8 + 1"], sworn: false, haunted: null, cost: 1, throws: [[1, 2], [6]] },
  },
];
