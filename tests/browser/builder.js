// The character builder: making a character.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { EVERY_FIELD, PHONE, button, choose, control, labelled, openFile, printed, save, shareLink, shown, told, verdict } from "./support/builder.js";
import { NARROW } from "./support/reader.js";

const CONTENT = join(import.meta.dirname, "../../content");

/** Brynja's values in the flagship's acceptance file. */
function brynjasValues() {
  const text = readFileSync(join(import.meta.dirname, "../acceptance/tamriel-d20.yaml"), "utf8");
  const block = /name: Brynja\n[^]*? {2}values:\n((?: {4}.*\n)+)/.exec(text)[1];
  return block.trim().split("\n").map((line) => line.trim().split(": "));
}

async function buildsBrynja(suite, page) {
  const isPhone = page.viewportSize().width === PHONE.viewport.width;
  await page.goto("tamriel-d20/builder.html");
  assert.equal(await shown(page, "health"), "–");
  await control(page, "name").fill("Brynja");
  await control(page, "race").click();
  await page.getByRole("dialog").getByText("people of Skyrim").waitFor();
  // A phone raises no keyboard until the search is tapped.
  if (isPhone) await page.getByRole("dialog").getByRole("searchbox").click();
  await page.keyboard.type("nord\n");
  const choices = { variant: "B", birthsign: "The Lady", specialization: "Combat", favored_attribute: "Strength" };
  for (const [path, name] of Object.entries(choices)) await choose(page, path, name);
  await choose(page, "major_skills", "Axe", "Block", "Heavy Armor");
  await button(page, "1 to fill in").click();
  await button(page, "Major skills: choose 1 more").click();
  await choose(page, "major_skills", "Athletics");
  await control(page, "increases.heavy_armor").fill("4");
  await labelled(page, "Raise Increases, Axe").click({ clickCount: 3 });
  // On a phone the worked-out columns scroll, beside the inputs.
  if (!isPhone) assert.equal(await page.locator(".table-frame:visible").evaluate((frame) => frame.scrollWidth - frame.clientWidth), 0);
  await choose(page, "armor", "Iron Boots", "Iron Gauntlets", "Iron Helmet", "Steel Greaves", "Chainmail Cuirass", "Steel Boots");
  await page.locator(".step-notes").getByText("Wears Iron Boots and Steel Boots").waitFor();
  await button(page, "Remove Steel Boots").click();
  assert.equal(await verdict(page), "Ready to play");

  await page.reload();
  const values = brynjasValues();
  assert.equal(values.length, 17);
  for (const [path, value] of values) assert.equal((await shown(page, path)).replace("+", ""), value, path);
  await page.locator('[data-value="health"]:visible').last().click();
  await page.getByRole("dialog", { name: "Health: 59" }).getByText(/^Attributes? \(Endurance\)/).click();
  await page.getByRole("dialog").getByText("Gains (Endurance)").waitFor();
  await page.keyboard.press("Escape");

  const [game, { path }] = [join(CONTENT, "tamriel-d20"), await save(page, suite.scratch)];
  const formula = `[${values.map(([name]) => name)}]`;
  const evaluated = execFileSync(suite.binary, ["eval", game, formula, "--character", path], { encoding: "utf8" });
  assert.equal(evaluated.trim(), values.map(([, value]) => value).join(", "));
  execFileSync(suite.binary, ["sheet", game, path, "-o", join(suite.scratch, "brynja.pdf")]);
}

async function typesEveryField(suite, page) {
  const motto = 'No: "never" # </script>\n\u2028\u0085 ends';
  await page.goto("builder.html");
  const typed = { name: "null", share: "1/3", motto, luck: "D8+1", reach: "96-00", "wards.night.proto": "-2", "grudges.constructor": "yes" };
  for (const element of ["fire", "constructor", "proto", "ether"]) typed[`affinity.${element}`] = "2";
  for (const [path, text] of Object.entries(typed)) await control(page, path).fill(text);
  await control(page, "level").press("ArrowUp");
  await control(page, "blessed").check();
  await control(page, "sworn").uncheck();
  await control(page, "haunted").selectOption("No");
  await control(page, "stance").selectOption("__proto__");
  await choose(page, "patron", "__proto__");
  await choose(page, "favours.fire", "Plumb");
  await choose(page, "songs.day", "Fire", "Fire");
  await choose(page, "moods", "Wild");
  for (const path of ["throws", "throws.1", "tools", "tools.1.runes", "stowed.back"]) await control(page, path).click();
  await control(page, "throws.1.1").fill("5");
  await control(page, "tools.1.runes.1.depth").fill("5");
  await choose(page, "tools.1.runes.1.element", "Fire");
  await page.locator('[data-path="tools.1.runes.1"]').getByText("Is cut 5 deep").waitFor();
  await control(page, "tools.1.runes.1.depth").fill("3");
  assert.equal(await shown(page, "blow.1"), "2d6 + 9");
  assert.equal(await shown(page, "pull.proto"), "+4");
  assert.equal(await verdict(page), "Ready to play");

  const { path, text } = await save(page, suite.scratch);
  const evaluate = (formula) => JSON.parse(execFileSync(suite.binary, ["eval", EVERY_FIELD, formula, "--character", path, "--json"]));
  const expected = {
    ...{ name: "null", level: 2, share: "1/3", motto, blessed: true, sworn: false, haunted: false, luck: "1d8 + 1", reach: "96-100" },
    ...{ stance: "__proto__", patron: "proto", grudges: { constructor: "yes" }, favours: { fire: "plumb" }, moods: ["wild"] },
    ...{ songs: { day: ["fire", "fire"] }, throws: [[5]], "tools.1.strike": "1d6 + 9", "stowed.back.strike": "1d6", spare: null },
  };
  for (const [formula, value] of Object.entries(expected)) assert.deepEqual(evaluate(formula), value, formula);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openFile(page, "again.yaml", text);
  await told(page, /Opened null/);
  assert.equal((await save(page, suite.scratch)).text, text);

  await control(page, "fortune").fill("94906267");
  await control(page, "share").fill("0");
  await control(page, "luck").fill("2d");
  assert.deepEqual(await Promise.all(["hoard", "portion", "odds"].map((name) => shown(page, name))), ["too large", "–", "–"]);
  await page.getByRole("button", { name: /^Luck must be dice/ }).click();
  assert.equal(await page.evaluate(() => document.activeElement.ariaInvalid), "true");
}

async function opensEachReadyMade(suite, page, game) {
  await page.goto(`${game}/builder.html`);
  const files = readdirSync(join(CONTENT, game, "characters"));
  assert.ok(files.length > 0);
  for (const file of files) {
    await openFile(page, file, readFileSync(join(CONTENT, game, "characters", file)));
    await told(page, /Opened/);
    assert.equal(await verdict(page), "Ready to play", file);
    execFileSync(suite.binary, ["eval", join(CONTENT, game), "name", "--character", (await save(page, suite.scratch)).path]);
  }
  for (const tab of await page.locator(".step-tab").all()) {
    await tab.click();
    await suite.assertFits(page);
  }
  await suite.assertAccessible(page);
  const [name, figure] = [await control(page, "name").inputValue(), await page.locator(".pins dd").first().textContent()];
  const sheet = await printed(page);
  assert.ok(sheet.includes(` ${name} `) && sheet.includes(` ${figure} `), sheet);
  await button(page, "Play").click();
  await suite.assertFits(page);
  await suite.assertAccessible(page);
}

async function panelsAreAccessible(suite, page) {
  await page.goto("builder.html");
  await control(page, "level").fill("x");
  await suite.assertAccessible(page);
  await button(page, "Odile: <i>#1</i>").click();
  await shareLink(page);
  await suite.assertFits(page);
  await suite.assertAccessible(page);
  for (const opener of [control(page, "charms"), page.locator('.pins [data-value="load"]'), button(page, "Characters")]) {
    await opener.click();
    await suite.assertAccessible(page);
    await page.keyboard.press("Escape");
  }
}

async function worksByKeyboard(page) {
  const { keyboard } = page;
  const tabTo = async (target) => {
    for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
      assert.ok(stops < 40, `Tab does not reach ${target}`);
      await keyboard.press("Tab");
    }
  };
  await page.goto("builder.html");
  // `max(rolls)` has no value yet, which is no fault of the player's.
  assert.deepEqual(await page.locator(".problems li").allTextContents(), ["Mate", "Rolls: add 2"]);
  const press = async (target) => {
    await tabTo(target);
    await keyboard.press("Enter");
  };
  await press(control(page, "mate"));
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await press(button(page, "Next: Rolls"));
  for (const roll of ["3", "4"]) {
    await press(control(page, "rolls"));
    await keyboard.type(roll);
    await keyboard.press("ArrowUp");
  }
  assert.equal(await verdict(page), "Ready to play");
  await press(page.locator('.pins [data-value="best"]'));
  await page.getByRole("dialog", { name: "Best: 11" }).getByText("Ada: Nerve").waitFor();
  await keyboard.press("Escape");
  await keyboard.press("Control+z");
  assert.equal(await shown(page, "best"), "10");
  await press(button(page, "Play"));
  await press(button(page, "Dice"));
  await press(button(page, "1d6"));
  assert.match(await page.locator(".roll-log .total").textContent(), /^[1-6]$/);
}

async function copesWithManySpells(page) {
  await page.goto("builder.html");
  assert.equal(await page.locator("script[src*='site/details/']").count(), 0);
  await choose(page, "known", "Spell 9999");
  await page.getByText("The 9999th.").waitFor();
  await labelled(page, "Add Mastery").click();
  await page.keyboard.type("spell 5000\n");
  await control(page, "mastery.spell_5000").fill("3");
  assert.equal(await shown(page, "total"), "10002");
  assert.ok((await page.locator("main *").count()) < 2000);
}

export default async function (suite) {
  for (const site of suite.sites) await suite.test("the builder makes Brynja", site, (page) => buildsBrynja(suite, page));
  await suite.test("the builder makes Brynja on a phone", suite.sites[1], (page) => buildsBrynja(suite, page), PHONE);
  for (const [at, game] of readdirSync(CONTENT).entries()) {
    const options = at % 2 ? { colorScheme: "dark" } : PHONE;
    await suite.test(`the builder opens, saves and prints the characters of ${game}`, suite.sites[at % 2], (page) => opensEachReadyMade(suite, page, game), options);
  }
  const sites = suite.build("every-field", {}, EVERY_FIELD);
  await suite.test("the builder takes every type of field", sites[0], (page) => typesEveryField(suite, page));
  await suite.test("the builder's panels are accessible in the light", sites[0], (page) => panelsAreAccessible(suite, page));
  await suite.test("the builder's panels are accessible in the dark, on a phone", sites[1], (page) => panelsAreAccessible(suite, page), { ...PHONE, colorScheme: "dark" });

  const [crew] = suite.build("crew", {
    "game.yaml": "format: 1\ntitle: Crew\n",
    "model.yaml": `characters:
  fields: {nerve: {type: integer, default: 6}, mate: characters, rolls: {type: list of integer, count: 2}}
  derived: {best: max(rolls) + mate.nerve}`,
    "characters/ada.yaml": "name: Ada\nmate: ada\nrolls: [1, 2]\n",
  });
  await suite.test("a character is made and played by keyboard alone", crew, worksByKeyboard);
  await suite.test("a character is made and played by keyboard alone on a narrow screen", crew, worksByKeyboard, NARROW);

  const spells = Array.from({ length: 10_000 }, (_, n) => `- {name: Spell ${n}, cost: ${n}, description: The ${n}th.}\n`);
  const [large] = suite.build("grimoire", {
    "game.yaml": "format: 1\ntitle: Grimoire\n",
    "model.yaml": `spells: {fields: {cost: integer}}
characters:
  fields: {known: list of spells, mastery: map of spells to integer}
  derived: {total: sum(s.cost for s in known) + sum(mastery), price: {each: s in spells, is: "s.cost - mastery[s]"}}`,
    "data/spells.yaml": spells.join(""),
  });
  await suite.test("the builder lists only a few of 10,000 spells at a time", large, copesWithManySpells);
}
