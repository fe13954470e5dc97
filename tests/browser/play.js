// The character builder: playing from the author's sheet.
import assert from "node:assert/strict";

import { PHONE, button, choose, control, openFile, printed, save, told } from "./support/builder.js";

const GAME = {
  "game.yaml": "format: 1\ntitle: Brawl\n",
  "rules.yaml": "die: d20\n",
  "model.yaml": `weapons: {fields: {damage: dice}}
characters:
  fields: {might: integer, gear: list of weapons, stress: {type: integer, default: 0}, cursed: {type: boolean, default: false}}
  derived: {attack: {is: might + count(gear), signed: true}, health: 3 * might}`,
  "data/weapons.yaml": "axe: {damage: 2d6, description: It splits logs.}\nbow: {damage: d8}\n",
  "characters/ada.yaml": "name: Ada\nmight: 4\ngear: [axe]\n",
  "templates/sheet.yaml": `- title: Brawl
- row: [{field: might}, {field: cursed}, {stat: attack}, {stat: health, current: true}]
- {track: might + 1, label: Nerve, filled: stress, shape: clock}
- {track: 1, label: Prone}
- {text: Beware the curse, when: cursed}
- section: Arms
  blocks: [{table: w in gear, rows: 3, columns: ["Weapon: w", "Harm: w.damage + might"]}]
- page: break
- section: Journal
  blocks: [{field: name, label: ""}, {lines: fill}]`,
};

const KNACKS = {
  "game.yaml": "format: 1\ntitle: Knacks\n",
  "model.yaml": `knacks: {inline: true, of: characters, fields: {used: {type: integer, spends: owner.vigor}}}
characters:
  fields: {might: integer, knacks: list of knacks, wounds: {type: integer, spends: health}}
  derived: {vigor: might + 1, health: 3 * might}`,
  "characters/ada.yaml": "name: Ada\nmight: 4\nwounds: 2\nknacks: [{name: Dash, used: 1}]\n",
};

const sheet = (page) => page.locator(".sheet.is-live");
const panel = (page) => page.getByRole("dialog");

/** Makes the next dice show these faces, each given with its number of sides. */
const load = (page, ...faces) => page.evaluate((left) => void (Math.random = () => left.shift() ?? 0), faces.map(([face, sides]) => (face - 0.5) / sides));

async function start(page) {
  await page.goto("builder.html");
  await button(page, "Ada").click();
  await button(page, "Play").click();
}

async function plays(suite, page) {
  await start(page);
  await load(page, [2, 6], [5, 6]);
  await button(page, "Roll 2d6 + 4 for Arms, Axe, Harm").click();
  assert.deepEqual(await page.locator(".dock-roll :is(.total, .face)").allTextContents(), ["11", "2", "5"]);
  await button(sheet(page), "Attack: +5").click();
  await panel(page).getByText("Might", { exact: true }).waitFor();
  await suite.assertAccessible(page);
  await load(page, [13, 20]);
  await button(page, "Roll 1d20 + 5").click();
  assert.equal(await page.locator(".dock-roll .total").textContent(), "18");
  await button(sheet(page), "Axe").click();
  await panel(page).getByText("It splits logs.").waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Gear Axe").click();
  await choose(page, "gear", "Bow");
  await button(page, "Done").click();
  await button(sheet(page), "Might: 4").click();
  await control(page, "might").fill("5");
  await button(page, "Done").click();
  assert.equal(await page.getByText("Beware the curse").count(), 0);
  await button(page, "Cursed: No").click();
  await button(page, "Mark one of Nerve").click({ clickCount: 2 });
  await button(page, "Prone").click();
  await page.getByLabel("Health, Now").fill("9");
  await page.getByRole("textbox", { name: "Journal" }).fill("Met a troll.\nRan: \"fast\"");
  await suite.assertFits(page);
  await suite.assertAccessible(page);

  const isWhole = async (tab) => {
    for (const name of ["Attack: +7", "Roll 1d8 + 5 for Arms, Bow, Harm"]) await button(sheet(tab), name).waitFor();
    await tab.getByRole("button", { name: "Prone", pressed: true }).waitFor();
    await tab.getByText("Beware the curse").waitFor();
    await tab.getByRole("img", { name: "2 of 6" }).waitFor();
    assert.deepEqual(await tab.locator(".jotting").evaluateAll((boxes) => boxes.map(({ value }) => value)), ["9", 'Met a troll.\nRan: "fast"']);
  };
  const later = await page.context().newPage();
  await page.close();
  await later.goto("builder.html");
  await isWhole(later);
  await button(later, "Dice").click();
  assert.deepEqual(await later.locator(".roll-log .total").allTextContents(), ["18", "11"]);
  await suite.assertAccessible(later);
  await later.keyboard.press("Escape");

  const { text } = await save(later, suite.scratch);
  await later.evaluate(() => localStorage.clear());
  await later.reload();
  await openFile(later, "ada.yaml", text);
  await told(later, /Opened Ada/);
  await button(later, "Play").click();
  await isWhole(later);
  assert.equal((await save(later, suite.scratch)).text, text);
}

async function showsEachDie(page) {
  await start(page);
  await button(page, "Dice").click();
  const sixes = (...faces) => faces.map((face) => [face, 6]);
  const throws = [
    ["4d6kh3", sixes(3, 1, 6, 4), "13", "3 (1) 6 4"],
    ["2d6! - 1", sixes(6, 6, 2, 3), "16", "6 6 2 3"],
    ["explode(d6, 1)", sixes(6, 6), "12", "6 6"],
    ["explode(2d6kh1)", sixes(6, 6, 1), "7", "6 1 (6)"],
    ["reroll(2d6, 1)", sixes(1, 1, 5), "6", "(1) 1 5"],
    ["successes(2d6, 5..6, 6)", sixes(6, 5, 2), "2", "6 5 2"],
    ["d66", sixes(4, 2), "42", "42"],
    ["2dF", [[1, 3], [1, 3]], "−2", "−1 −1"],
    ["d8 * 2 - d4", [[7, 8], [3, 4]], "11", "7 3"],
  ];
  for (const [dice, faces, total, shown] of throws) {
    await load(page, ...faces);
    await page.getByLabel("Other dice").fill(dice);
    await button(page, "Roll").click();
    const latest = page.locator(".roll-log li").first();
    const found = await latest.locator(".face").evaluateAll((all) => all.map((face) => (face.matches("del") ? `(${face.textContent})` : face.textContent)));
    assert.deepEqual([await latest.locator(".total").textContent(), found.join(" ")], [total, shown], dice);
  }
}

async function printsTheLayout(page) {
  await start(page);
  await page.getByLabel("Health, Now").fill("9");
  await page.getByRole("textbox", { name: "Journal" }).fill("Ran.");
  assert.match(await printed(page), /^ Brawl Might 4 Cursed Attack \+5 Health 12 9 Now Nerve\s+Prone\s+Arms Weapon Harm Axe 2d6 \+ 4 Journal Ada Ran\. $/);
  assert.deepEqual([await page.locator("#builder-paper > .sheet").count(), await page.locator("#builder-paper tbody").count()], [2, 3]);
}

async function spendsOnlyItsOwn(page) {
  await start(page);
  assert.deepEqual(await page.locator(".meter [dir]").allTextContents(), ["10 / 12", "4 / 5"]);
  assert.deepEqual(await page.locator(".pins dd").allTextContents(), ["5", "10 /12"]);
}

export default async function (suite) {
  const [disk, host] = suite.build("brawl", GAME);
  await suite.test("a character is played from its sheet", host, (page) => plays(suite, page), PHONE);
  await suite.test("a character is played from its sheet on a desktop, in the dark", host, (page) => plays(suite, page), { colorScheme: "dark" });
  await suite.test("a roll shows each die", disk, showsEachDie);
  await suite.test("Print gives the author's layout", disk, printsTheLayout);
  const [knacks] = suite.build("knacks", KNACKS);
  await suite.test("what an inline record spends leaves its owner's value whole", knacks, spendsOnlyItsOwn);
}
