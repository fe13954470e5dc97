// The character builder: a new edition of a game is published under its players.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { EVERY_FIELD, button, choose, control, openFile, printed, save, shareLink, shown, step, told, verdict } from "./support/builder.js";

const edition = (gear, spells, cost) => ({
  "game.yaml": "format: 1\ntitle: Embers\n",
  "model.yaml": `spells: {fields: {reach: text}}
characters:
  fields: {known: list of spells, ${gear}: list of text}
  derived: {load: count(${gear})}`,
  "rules.yaml": `cost: {given: {power: integer}, is: ${cost} * power}\n`,
  "templates/sheet.yaml": "- {table: s in known, columns: [s, s.reach]}\n",
  "data/spells.yaml": spells.map((name) => `- {name: ${name}, reach: As far as ${name}, description: About ${name}.}\n`).join(""),
});
const WREN = "name: Wren\nknown: [bolt, charm, daze, fireball]\ngear: [Rope, Lantern]\n";

/** What the builder of Rulesmith 0.1 stored, linked and saved. It is never written again. */
const RELEASED = JSON.parse(readFileSync(join(import.meta.dirname, "support/format-1-characters.json"), "utf8"));
/** The same of a later builder, for a game that uses what the format has gained since. */
const FERRY = join(import.meta.dirname, "../frozen/ferry");
const YSA = JSON.parse(readFileSync(`${FERRY}-stored/ysa.json`, "utf8"));

const leftovers = (page) => page.locator(".leftover-contents").allTextContents();

async function losesNothing(suite, page, publish) {
  await page.goto("builder.html");
  await openFile(page, "wren.yaml", WREN);
  await told(page, /Opened Wren/);
  const [oldLink, oldFile] = [await shareLink(page), await save(page, suite.scratch)];
  await publish();
  await page.evaluate(() => (localStorage[`${Object.keys(localStorage)[0]}0`] = "{ damaged"));
  await page.reload();
  const kept = ["bolt", "Rope, Lantern"];
  assert.deepEqual(await leftovers(page), kept);
  await suite.assertAccessible(page);
  const sheet = await printed(page);
  for (const words of ["As far as Charm", "As far as Daze", "As far as Fireball", /Not in the rules[^]*bolt[^]*Rope, Lantern/i]) assert.match(sheet, RegExp(words));

  await control(page, "name").fill("Wren the Bold");
  await page.reload();
  assert.deepEqual(await leftovers(page), kept);
  const [link, file] = [await shareLink(page), await save(page, suite.scratch)];
  const ways = [link, oldLink].map((address) => () => page.goto(address));
  for (const reopen of [...ways, ...[file, oldFile].map(({ text }) => () => openFile(page, "wren.yaml", text))]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await reopen();
    await told(page, /Opened Wren/);
    assert.deepEqual(await leftovers(page), kept);
  }

  await button(page, "Move Gear").click();
  await button(page.getByRole("dialog"), "Inventory").click();
  assert.equal(await shown(page, "load"), "2");
  await button(page, "Drop Known 1").click();
  assert.equal(await verdict(page), "Ready to play");
  await button(page, "Undo").click();
  await button(page, "Replace Known 1").click();
  await button(page.getByRole("dialog"), "Ward").click();
  assert.match((await save(page, suite.scratch)).text, /known: \[ward, charm, daze, fireball\]\ninventory: \[Rope, Lantern\]\n$/);
}

async function mixesNoEditions(page, publish) {
  const rules = await page.context().newPage();
  await rules.goto("reference/all-rules.html");
  await page.goto("builder.html");
  await publish();
  await choose(page, "known", "Charm");
  await page.getByText("A new version of the game is out").first().waitFor();
  assert.equal(await page.getByText(/About /).count(), 0);
  assert.match(await printed(page), /Charm As far as Charm/);
  await button(rules, "Try it: Cost").click();
  await rules.getByText("The rules have changed since this page was loaded").waitFor();
  await page.reload();
  await page.getByText("About Charm.").waitFor();
  await rules.reload();
  await button(rules, "Try it: Cost").click();
  assert.equal(await rules.locator(".outcome").textContent(), "Cost 3");
}

async function ownsUpToAFailedLoad(page) {
  await page.route(/details/, (route) => route.abort());
  await page.goto("builder.html");
  await openFile(page, "wren.yaml", WREN);
  await step(page, "Known").click();
  await page.getByText("Its details did not load").first().waitFor();
  assert.match(await printed(page), /Fireball As far as Fireball/);
  await page.unroute(/details/);
  await button(page, "Fireball").click();
  await page.getByRole("dialog").getByText("About Fireball.").waitFor();
}

/** Waits until the browser keeps that many whole editions. */
async function kept(page, count) {
  await page.evaluate(async (wanted) => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const isBusy = () => registration.installing || registration.waiting || registration.active.state !== "activated";
    while (isBusy()) await new Promise((resolve) => setTimeout(resolve, 50));
    if ((await caches.keys()).length !== wanted) throw new Error(`it keeps ${await caches.keys()}`);
  }, count);
}

async function worksOffline(page, publish, { second, mixed }) {
  const offline = async (spell, lacking) => {
    publish(null);
    const tab = await page.context().newPage();
    await tab.goto("builder.html");
    await control(tab, "known").click();
    await tab.getByRole("dialog").getByText(`About ${spell}.`).waitFor();
    assert.equal(await button(tab.getByRole("dialog"), lacking).count(), 0);
    assert.equal(await control(tab, "name").inputValue(), "Wren");
    assert.ok(await tab.evaluate(async () => (await document.fonts.load("bold 1em 'Libertinus Serif'")).length > 0));
    await tab.close();
  };
  await page.goto("builder.html");
  await control(page, "name").fill("Wren");
  await kept(page, 1);
  await offline("Bolt", "Ward");
  publish(mixed);
  await kept(page, 1);
  await offline("Bolt", "Ward");
  publish(second);
  await kept(page, 2);
  await offline("Ward", "Bolt");
}

async function opensWhatWasReleased(suite, page, address, { storage, link, file }, [name, value]) {
  const store = async () => {
    await page.evaluate((items) => Object.assign(localStorage, items), storage);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
  };
  const opened = (open) => open().then(() => told(page, /Opened/));
  await page.goto(address);
  for (const open of [store, () => opened(() => page.goto(address + link)), () => opened(() => openFile(page, "old.yaml", file))]) {
    await open();
    assert.deepEqual([await verdict(page), await shown(page, name)], ["Ready to play", value]);
    assert.equal((await save(page, suite.scratch)).text, file);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
}

export default async function (suite) {
  suite.build("first", edition("gear", ["Bolt", "Charm", "Daze", "Fireball"], 2));
  suite.build("second", edition("inventory", ["Charm", "Daze", "Fireball", "Ward"], 3));
  const [first, second] = ["first", "second"].map((name) => join(suite.scratch, `${name}-out`, name));
  const test = (name, body, options) => {
    const url = suite.server.mount(first);
    return suite.test(name, { name: "on a host", url }, (page) => body(page, (folder = second) => suite.server.replace(url, folder)), options);
  };
  await test("a renamed field and a removed record lose nothing", (page, publish) => losesNothing(suite, page, publish));
  await test("an open page takes nothing from a new edition", mixesNoEditions, { withoutWorker: true });
  await test("details that do not load are said to be missing", ownsUpToAFailedLoad, { mayFail: /details/, withoutWorker: true });
  // An upload that has got only part of the way.
  const mixed = join(suite.scratch, "mixed");
  cpSync(second, mixed, { recursive: true });
  cpSync(join(first, "site/details"), join(mixed, "site/details"), { recursive: true });
  await test("the builder works with the network off, in one whole edition", (page, publish) => worksOffline(page, publish, { second, mixed }), { mayFail: /builder-worker/ });

  const released = [
    ["tamriel-d20", suite.sites[1], "tamriel-d20/builder.html", ["health", "59"]],
    ["every-field", suite.build("released", {}, EVERY_FIELD)[1], "builder.html", ["cost", "1"]],
  ];
  for (const [game, site, address, figure] of released) {
    await suite.test(`the first release's characters of ${game} open whole`, site, (page) => opensWhatWasReleased(suite, page, address, RELEASED[game], figure));
  }
  const [, ferry] = suite.build("ferry", {}, FERRY);
  await suite.test("Ferry's stored character opens whole", ferry, (page) => opensWhatWasReleased(suite, page, "builder.html", YSA, ["breath", "26"]));
  await suite.test("Ferry's share link opens in its translation", ferry, async (page) => {
    await page.goto(`fr/builder.html${YSA.link}`);
    await page.locator("#builder-message").getByText(/Ysa/).waitFor();
    assert.deepEqual([await shown(page, "breath"), await leftovers(page)], ["26", []]);
  });
}
