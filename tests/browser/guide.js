// The character builder: its steps, its picker, and undo.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { PHONE, button, choose, control, labelled, offered, save, shareLink, shown, step, stepNote, verdict } from "./support/builder.js";

const SCHOOLS = ["Flame", "Frost", "Storm"];
const spell = (n) => `- {name: Spell ${n}, school: ${SCHOOLS[n % 3]}, circle: ${1 + (n % 2)}, ward: ${n}, description: "The ${n}th.\\n\\n- One\\n- **Two**"}\n`;

const GAME = {
  "game.yaml": "format: 1\ntitle: Hedge\n",
  "model.yaml": `schools: {}
spells: {fields: {school: schools, circle: integer, ward: integer}}
characters:
  fields:
    school: schools
    scores: {type: map of might | wits to integer, min: 1}
    known: {type: list of spells, count: 1..3, unique: true}
    motto: {type: text, optional: true}
    face: {type: picture, optional: true}
  derived: {spent: sum(scores), guard: 10 + sum(s.ward for s in known)}
  checks:
    budget: {that: spent <= 7, message: spends too much}
    own_school: {each: s in known, that: s.school == school, message: "cannot learn {{ s }}"}
  steps: {Who: [school], Gifts: [scores], Magic: [known]}
  pinned: [guard]
ships: {sheet: true, fields: {hull: integer}, derived: {armor: 2 * hull}}`,
  "data/schools.yaml": SCHOOLS.map((name) => `- name: ${name}\n`).join(""),
  "data/spells.yaml": Array.from({ length: 12 }, (_, n) => spell(n + 1)).join(""),
};

async function leadsThroughTheSteps(suite, page) {
  await page.goto("builder.html");
  assert.deepEqual(await page.locator(".step-tab b").allTextContents(), ["Who", "Gifts", "Magic", "Details", "Review"]);
  assert.deepEqual(await page.locator(".step-tab small").allTextContents(), ["1 to fill in", "2 to fill in", "Choose at least 1", "Optional", "4 to fill in"]);
  await choose(page, "school", "Frost");
  await button(page, "Next: Gifts").click();
  await control(page, "scores.might").fill("2");
  await control(page, "scores.wits").fill("3");
  await page.getByText("Spent: 5 of 7").waitFor();
  assert.deepEqual([await stepNote(page, "Who"), await stepNote(page, "Gifts")], ["Done", "2 left"]);
  await control(page, "scores.wits").fill("6");
  assert.equal(await stepNote(page, "Gifts"), "1 to mend");
  await suite.assertAccessible(page);
  await labelled(page, "Lower Scores, wits").click();
  await choose(page, "known", "Spell 4");
  assert.deepEqual([await stepNote(page, "Magic"), await verdict(page)], ["Room for 2", "Ready to play"]);
  const pin = await page.locator('.pins [data-value="guard"]').boundingBox();
  assert.ok(pin.y + pin.height < page.viewportSize().height);

  // Going back flags a later choice, and keeps it.
  await choose(page, "school", "Flame");
  assert.deepEqual([await stepNote(page, "Magic"), await shown(page, "guard")], ["1 to mend", "14"]);
  await page.locator(".dock").getByText("Cannot learn Spell 4").click();
  await page.reload();
  assert.equal(await step(page, "Magic").getAttribute("aria-current"), "step");
  await suite.assertFits(page);
}

async function callsNothingOptionalTooSoon(page) {
  await page.goto("builder.html");
  assert.equal(await stepNote(page, "Dots"), "Not begun");
  await control(page, "gift").fill("2");
  assert.equal(await stepNote(page, "Dots"), "1 to mend");
  await control(page, "gift").fill("7");
  assert.equal(await stepNote(page, "Dots"), "Optional");
}

async function picks(suite, page) {
  await page.goto("builder.html");
  await choose(page, "school", "Frost");
  await control(page, "known").click();
  const panel = page.getByRole("dialog");
  await panel.getByLabel("School").selectOption("Storm");
  await panel.getByLabel("Circle").selectOption("1");
  assert.deepEqual(await offered(page), ["Spell 2", "Spell 8"]);
  await panel.getByRole("searchbox").fill("8th");
  assert.deepEqual(await offered(page), ["Spell 8"]);
  await panel.getByText("Guard 10 → 18").waitFor();
  await panel.getByText("Cannot learn Spell 8").waitFor();
  await button(panel, "All about Spell 8").click();
  await panel.locator("li strong", { hasText: "Two" }).waitFor();
  await suite.assertAccessible(page);
  assert.equal(await shown(page, "guard"), "10");
}

async function undoes(page) {
  await page.goto("builder.html");
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
  await control(page, "name").pressSequentially("Wren");
  await choose(page, "known", "Spell 1", "Spell 2");
  const state = async () => [await control(page, "name").inputValue(), await shown(page, "guard")];
  for (const [action, expected] of [["Undo", ["Wren", "11"]], ["Undo", ["Wren", "10"]], ["Undo", ["", "10"]], ["Redo", ["Wren", "10"]], ["Redo", ["Wren", "11"]]]) {
    await button(page, action).click();
    assert.deepEqual(await state(), expected);
  }
  await choose(page, "known", "Spell 5");
  assert.equal(await button(page, "Redo").getAttribute("aria-disabled"), "true");
  await button(page, "Undo").click();
  await page.reload();
  assert.deepEqual(await state(), ["Wren", "11"]);
}

async function saysWhereItIsKept(suite, page) {
  await page.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => (window.hasAsked = true) }));
  await page.goto("builder.html");
  const note = page.getByText("exists only in this browser");
  assert.deepEqual([await note.isVisible(), await page.locator("#builder-file").getAttribute("accept")], [false, null]);
  await control(page, "name").fill("Wren");
  assert.deepEqual([await note.isVisible(), await page.evaluate(() => window.hasAsked)], [true, true]);
  await save(page, suite.scratch);
  await page.reload();
  assert.equal(await note.isVisible(), false);
  await control(page, "name").fill("Wrenna");
  assert.equal(await note.isVisible(), true);
}

async function takesAPortrait(suite, page) {
  await page.goto("builder.html");
  await control(page, "name").fill("Wren");
  await choose(page, "school", "Frost");
  for (const score of ["might", "wits"]) await control(page, `scores.${score}`).fill("2");
  await choose(page, "known", "Spell 1");
  await step(page, "Details").click();
  const pick = (name, buffer) => page.locator('[data-path="face"] [type=file]').setInputFiles({ name, mimeType: "image/png", buffer });
  await pick("notes.png", Buffer.from("no picture"));
  await page.getByText("notes.png is not a picture").waitFor();
  const photo = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 }).toDataURL());
  await pick("me.png", Buffer.from(photo.split(",")[1], "base64"));
  const image = page.getByRole("img", { name: "Face" });
  await image.waitFor();
  await suite.assertAccessible(page);
  await page.reload();
  assert.deepEqual(await image.evaluate((one) => one.decode().then(() => [one.naturalWidth, one.naturalHeight])), [600, 400]);
  assert.ok((await shareLink(page)).length < 400);
  const { path, text } = await save(page, suite.scratch);
  assert.match(text, /^face: "data:image\/jpeg;base64,/m);
  execFileSync(suite.binary, ["sheet", join(suite.scratch, "hedge"), path, "-o", join(suite.scratch, "wren.pdf")]);
}

async function buildsAShip(page) {
  await page.goto("builder.html");
  await control(page, "name").fill("Wren");
  await page.getByRole("link", { name: "Ship builder" }).click();
  await control(page, "hull").fill("4");
  assert.deepEqual([await control(page, "name").inputValue(), await shown(page, "armor")], ["", "8"]);
  await button(page, "Ships").click();
  assert.deepEqual(await page.locator(".roster .option").allTextContents(), ["Unnamed ship"]);
}

export default async function (suite) {
  const [disk, host] = suite.build("hedge", GAME);
  await suite.test("the steps tell what is left", host, (page) => leadsThroughTheSteps(suite, page), PHONE);
  await suite.test("the steps tell what is left on a desktop, in the dark", host, (page) => leadsThroughTheSteps(suite, page), { colorScheme: "dark" });
  const model = `characters:
  fields: {gift: integer, dots: map of hunt | sway to integer}
  checks: {seven: {that: sum(dots) + gift == 7, message: needs 7 dots}}`;
  const [dots] = suite.build("dots", { "game.yaml": "format: 1\ntitle: Dots\n", "model.yaml": model });
  await suite.test("a step is not optional while a check may demand it", dots, callsNothingOptionalTooSoon);
  await suite.test("the picker searches, filters and foretells", disk, (page) => picks(suite, page), PHONE);
  await suite.test("changes are undone and redone", host, undoes);
  await suite.test("a player is told when no file holds a character", host, (page) => saysWhereItIsKept(suite, page));
  await suite.test("a portrait is shrunk, kept and saved, and left out of links", host, (page) => takesAPortrait(suite, page), PHONE);
  await suite.test("any kind with a sheet has a builder of its own", host, buildsAShip);
}
