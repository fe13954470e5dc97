// A game in two languages: the switch, and one character in both.
import assert from "node:assert/strict";

import { PHONE, button, control, openFile, printed, save, shareLink, shown, told } from "./support/builder.js";

const GAME = "tamriel-abilities/";

async function switchTo(page, name, address) {
  await page.locator("[popovertarget='page:languages']").click();
  await page.getByRole("link", { name, exact: true }).click();
  await page.waitForURL(address);
}

async function staysOnThePage(suite, page) {
  await page.goto(`${GAME}03-attributes.html#armor-class`);
  await switchTo(page, "Français", /\/fr\/03-attributes\.html#armor-class$/);
  assert.match(await page.locator(":target").textContent(), /^Classe d’armure/);
  await suite.assertFits(page);
  await page.locator("[popovertarget='page:languages']").click();
  await suite.assertAccessible(page);

  await page.goto(`${GAME}fr/reference/abilities.html`);
  await switchTo(page, "English", /abilities\/reference\/abilities\.html$/);
}

async function searchesInFrench(page) {
  await page.goto(`${GAME}fr/index.html`);
  await page.keyboard.press("/");
  await page.keyboard.type("volonte");
  await page.getByRole("option", { name: /^Volonté/ }).first().click();
  await page.waitForURL(/\/fr\/reference\/abilities\.html#willpower$/);
}

async function keepsTheCharacter(page) {
  await page.goto(`${GAME}builder.html`);
  await button(page, "Brynja").click();
  await control(page, "name").fill("Sigrun");
  await page.getByText("Play", { exact: true }).click();
  await page.getByLabel("Spells, 2, Spell", { exact: true }).fill("Frostbite");

  await switchTo(page, "Français", /\/fr\/builder\.html/);
  assert.equal(await page.getByLabel("Sorts, 2, Sort", { exact: true }).inputValue(), "Frostbite");
  await page.getByLabel("Sorts, 3, Sort", { exact: true }).fill("Flammes");
  await switchTo(page, "English", /abilities\/builder\.html/);
  assert.equal(await page.getByLabel("Spells, 3, Spell", { exact: true }).inputValue(), "Flammes");
  assert.match(await printed(page), /Sigrun/);
  assert.equal(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/character/")).length), 1);
}

/** Each is opened in a browser that has never seen the character. */
async function passesItOn(suite, page) {
  const forget = () => page.evaluate(() => localStorage.clear()).then(() => page.goto("about:blank"));
  await page.goto(`${GAME}builder.html`);
  await openFile(page, "runa.yaml", "name: Runa\nscores: {Strength: 58, agility: 37, endurance: 53, intelligence: 28, willpower: 42, personality: 33, awareness: 41}");
  await told(page, /Opened Runa/);
  const [link, { text }] = [await shareLink(page), await save(page, suite.scratch)];

  await forget();
  await page.goto(link.replace("builder.html", "fr/builder.html"));
  await page.locator("#builder-message").getByText(/Runa/).waitFor();
  assert.equal(await shown(page, "health"), "55");
  await page.locator("#builder-share").click();
  const french = await page.locator("#builder-message input").inputValue();
  assert.equal(french.replace("/fr/", "/"), link);

  await forget();
  await page.goto(`${GAME}fr/builder.html`);
  await page.locator("#builder-file").setInputFiles({ name: "runa.yaml", mimeType: "application/yaml", buffer: Buffer.from(text.replace("strength", "Strength")) });
  await page.locator("#builder-message").getByText(/Runa/).waitFor();
  assert.equal(await shown(page, "load"), "174");
}

export default async function (suite) {
  const [disk, hosted] = suite.sites;
  await suite.test("the switch stays on the page and its section", disk, (page) => staysOnThePage(suite, page));
  await suite.test("the switch fits a phone", hosted, (page) => staysOnThePage(suite, page), PHONE);
  await suite.test("search finds French words", hosted, searchesInFrench);
  for (const site of suite.sites) await suite.test("the switch keeps the character and its marks", site, keepsTheCharacter);
  await suite.test("a link and a file open in either language", hosted, (page) => passesItOn(suite, page));
}
