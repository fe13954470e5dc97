// Reference pages: filters, long kinds, and wide tables.
import assert from "node:assert/strict";

import { NARROW } from "./support/reader.js";

const MODEL = `
classes: {}
spells:
  fields:
    level: integer
    school: necromancy | evocation | abjuration
    range: text
    price: number
    ritual: boolean
    classes: list of classes
monsters:
  fields:
    size: tiny | small | large
    senses: text
    languages: text
    alignment: text
    armor_class: integer
    hit_points: integer
    hit_dice: dice
${["str", "dex", "con", "int", "wis", "cha"].map((score) => `    ${score}: integer`).join("\n")}
    challenge: number
`;
const SPELLS = Array.from({ length: 700 }, (_, at) => ({
  name: `Spell ${1000 + at}`,
  level: at % 10,
  school: ["evocation", "abjuration", "necromancy"][at % 3],
  range: ["30 feet", "3 miles", "Self", "300 feet"][at % 4],
  price: [5.5, 55, 0.5, 15.5, 12.5, 25, 70][at % 7] + 100 * (at % 2),
  ritual: at % 11 === 0,
  classes: [["wizard"], ["bard"], ["bard", "wizard"]][Math.floor(at / 10) % 3],
  description: `No wizard deals 3d6 to 3 targets.${at === 650 ? " Quince." : ""}`,
}));
const MONSTERS = Array.from({ length: 334 }, (_, at) => ({
  name: `Beast ${at + 1}`,
  size: ["large", "tiny", "small"][at % 3],
  senses: `blindsight 60 ft., darkvision 120 ft., passive Perception ${at}`,
  languages: "understands Common, Draconic and Giant, but cannot speak",
  alignment: "any alignment that is neither lawful nor good",
  ...{ armor_class: 10, hit_points: at + 1, hit_dice: "12d10 + 36", str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9 },
  challenge: ["1/4", 2, 17][at % 3],
  description: "It lurks where the roads end, and fears [[Beast 7]].",
}));

const names = (page) => page.locator(".sortable tbody tr:not([hidden]) td:first-child").allTextContents();
const spells = (isWanted) => SPELLS.filter(isWanted).map(({ name }) => name);
const status = (page) => page.locator(".filter [role=status]");
const heading = (page, name) => page.getByRole("button", { name, exact: true });
const block = (page, name) => page.getByRole("dialog", { name, exact: true });

/** Demands that the table comes to show those names. */
async function assertListed(page, wanted, of = 700) {
  assert.ok(wanted.length > 0);
  await status(page).getByText(`${wanted.length} of ${of}`, { exact: true }).waitFor();
  assert.deepEqual(await names(page), wanted.slice(0, 500));
}

export default async function (suite) {
  const [disk, hosted] = suite.build("lists", {
    "game.yaml": "format: 1\ntitle: Lists\n",
    "model.yaml": MODEL,
    "data/classes.yaml": "wizard: {}\nbard: {}",
    "data/spells.yaml": JSON.stringify(SPELLS),
    "data/monsters.yaml": JSON.stringify(MONSTERS),
    "book/one.md": `# One\n\n[[Beast 300]]\n\n{{ table(kind="monsters", columns=["name", "size", "senses", "hit_points", "challenge"]) }}`,
  });

  await suite.test("the flagship's tables filter by what their cells say", suite.sites[0], async (page) => {
    for (const [kind, query, label] of [["spells", "No", "House addition"], ["armor", "5.5", "Rating"]]) {
      await page.goto(`tamriel-d20/reference/${kind}.html`);
      const column = (await page.locator("thead th").allTextContents()).indexOf(label) + 1;
      const [all, cells] = [await names(page), await page.locator(`.sortable td:nth-child(${column})`).allTextContents()];
      await page.getByRole("searchbox").fill(query);
      await assertListed(page, all.filter((_, at) => cells[at] === query), all.length);
    }
  });

  await suite.test("words filter by whole values, on every page of a kind", disk, async (page) => {
    await page.goto("reference/spells.html");
    for (const [query, isWanted] of [
      ["wizard 3", ({ classes, level }) => classes.includes("wizard") && level === 3],
      ["5.5", ({ price }) => price === 5.5],
      ["No", ({ ritual }) => !ritual],
      ["ritual evoc", ({ ritual, school }) => ritual && school === "evocation"],
      ["level 1 3 miles", ({ level, range }) => level === 1 && range === "3 miles"],
      ["30", ({ range }) => range === "30 feet"],
      ["quin", ({ name }) => name === "Spell 1650"],
    ]) {
      await page.getByRole("searchbox").fill(query);
      await assertListed(page, spells(isWanted));
    }
    await page.getByRole("button", { name: "Clear" }).click();
    assert.deepEqual(await names(page), spells((_, at) => at < 500));
  });

  for (const site of [disk, hosted]) {
    await suite.test("filters by column and the order take in all pages, and outlast Back", site, async (page) => {
      await page.goto("reference/spells.html");
      await page.getByText("Filter by column").click();
      await page.getByLabel("Classes", { exact: true }).selectOption("Bard");
      assert.deepEqual(await page.getByLabel("School").locator("option").allTextContents(), ["Any", "necromancy", "evocation", "abjuration"]);
      await page.getByLabel("Price: from").fill("11/2");
      await page.getByLabel("Price: to").fill("15,5");
      await heading(page, "Name").click();
      await heading(page, "Name").click();
      const wanted = spells(({ classes, price }) => classes.includes("bard") && price >= 5.5 && price <= 15.5).reverse();
      await assertListed(page, wanted);
      await suite.assertAccessible(page);

      await page.getByRole("link", { name: wanted[0] }).click();
      await block(page, wanted[0]).waitFor();
      assert.match(page.url(), /spells-2\.html/);
      await assertListed(page, wanted);
      await page.goBack();
      await assertListed(page, wanted);
      assert.equal(await page.getByLabel("Price: from").inputValue(), "11/2");
      assert.equal(await page.locator("[aria-sort=descending]").innerText(), "Name");
    });
  }

  await suite.test("a split kind sorts as a whole, as the model orders it", disk, async (page) => {
    await page.goto("reference/spells-2.html");
    await heading(page, "School").click();
    await status(page).getByText("All 700").waitFor();
    await page.getByRole("button", { name: "Show 200 more" }).click();
    assert.deepEqual(await names(page), ["necromancy", "evocation", "abjuration"].flatMap((name) => spells(({ school }) => school === name)));
  });

  await suite.test("a search result that the filter hides is shown", suite.sites[0], async (page) => {
    await page.goto("tamriel-d20/reference/races.html#nord");
    await page.getByRole("searchbox").fill("khajiit");
    await page.locator("#nord").waitFor({ state: "hidden" });
    await page.keyboard.press("Control+k");
    await page.keyboard.type("nord");
    await page.locator("[role=option][href$='reference/races.html#nord']").click();
    await page.locator("#nord:target").waitFor();
    await page.goto("tamriel-d20/reference/races.html?q=khajiit#nord");
    await page.waitForURL(/races\.html#nord$/);
    await page.locator("#nord").waitFor();
  });

  await suite.test("a long kind is a table that fits, with its stat blocks a key away", disk, async (page) => {
    await page.goto("reference/monsters.html");
    await page.locator(".table-frame.fits").waitFor();
    assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 334 * 40);
    await heading(page, "Challenge").press("Enter");
    await page.getByRole("link", { name: "Beast 4", exact: true }).press("Enter");
    assert.match(await block(page, "Beast 4").innerText(), /Senses.*Perception 3/);
    await suite.assertAccessible(page);
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    await block(page, "Beast 7").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.locator(":focus").innerText(), "Beast 7");
    await page.keyboard.press("Enter");
    await block(page, "Beast 7").waitFor();
    await page.goBack();
    await block(page, "Beast 7").waitFor({ state: "hidden" });

    await page.getByText("Filter by column").click();
    await page.getByRole("checkbox", { name: "Senses" }).check();
    await heading(page, "Senses").click();
    await heading(page, "Senses").click();
    assert.match(await page.locator("tbody tr").first().innerText(), /Beast 334[^]*Perception 333/);
    await page.getByLabel("Show every stat block").check();
    assert.equal(await page.locator(".entry:visible").count(), 334);
  });

  await suite.test("on a phone, a link opens a long kind's stat block at once", hosted, async (page) => {
    await page.goto("one.html");
    await page.getByRole("link", { name: "Beast 300" }).first().click();
    await block(page, "Beast 300").waitFor();
    await suite.assertFits(page);
    await suite.assertAccessible(page);
    await block(page, "Beast 300").getByRole("link", { name: "Beast 7" }).click();
    await block(page, "Beast 7").getByRole("button", { name: "Close" }).click();
    assert.equal(await page.locator(":focus").innerText(), "Beast 7");
  }, { ...NARROW, colorScheme: "dark" });

  await suite.test("with no scripts, a long kind has all its stat blocks", disk, async (page) => {
    await page.goto("reference/monsters.html#beast_300");
    await page.locator("#beast_300:target").waitFor();
  }, { javaScriptEnabled: false });

  for (const [screen, options] of [["a phone", NARROW], ["a desktop", {}]]) {
    await suite.test(`a table's headings and names stay in view on ${screen}`, disk, async (page) => {
      for (const path of ["reference/monsters.html", "one.html"]) {
        await page.goto(path);
        await page.locator(".scrolls, .fits").waitFor();
        const seen = await page.locator("tbody tr").nth(200).evaluate((row) => {
          row.cells[row.cells.length - 1].scrollIntoView({ block: "center", inline: "end" });
          const headings = row.closest("table").rows[0].cells;
          return [row.cells[0], headings[0], headings[headings.length - 1]].map((cell) => {
            const { left, top, width, height } = cell.getBoundingClientRect();
            return cell.contains(document.elementFromPoint(left + width / 2, top + height / 2));
          });
        });
        assert.deepEqual(seen, [true, true, true], path);
      }
    }, options);
  }
}
