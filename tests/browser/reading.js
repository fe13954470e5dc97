// Search, cards, and tables that sort, filter and roll.
import assert from "node:assert/strict";
import { join } from "node:path";

import { names, search } from "./support/reader.js";

const HOSTILE = "<b>A | B</b> *";
const GEAR = `
pick: {slot: hand, weight: 10, damage: 1d12, aliases: [Mattock]}
épée: {name: Épée of Ørsted, slot: hand, weight: 1/3, damage: 2d6}
knife: {slot: hand, weight: 2, damage: 1d4, description: Lighter than a pick.}
odd: {name: "${HOSTILE}", slot: hand, weight: 9, damage: 1d4 + 10}
quilted_coat: {slot: body, weight: 3, protection: 1}
mail: {slot: body, weight: 11, protection: 3}
rope: {slot: pack, weight: 2}
candle: {slot: pack, weight: 0.1}
`;
const OMENS = "- {name: Ill, roll: 2-6}\n- {name: Even, roll: 7}\n- {name: Fair, roll: 8+}\n";
const CHAPTER = `# More

## Oaths

You will know after dark. Carry [[gear/knife]] and [[gear/odd]].

| Token | Worth |
|---|---|
| Zibeline | 3 |

{{ table(kind="omens", columns=["roll", "name"]) }}
`;

export default async function (suite) {
  const files = { "data/gear.yaml": GEAR, "data/kits.yaml": "", "data/omens.yaml": OMENS, "book/03-more.md": CHAPTER };
  for (const site of suite.build("reading", files, join(import.meta.dirname, "../games/lantern"))) {
    await suite.test("search finds names first, then any word", site, async (page) => {
      await page.goto("reference/skills.html");
      assert.equal(await page.locator("script[src*='site/index/']").count(), 0);
      await page.keyboard.press("/");
      assert.deepEqual((await search(page, "PICK")).slice(0, 1), ["Pick"]);
      assert.ok((await search(page, "pick")).includes("Knife"));
      assert.deepEqual(await search(page, "mattock"), ["Pick"]);
      assert.equal((await search(page, "epee orst"))[0], "Épée of Ørsted");
      for (const word of ["will", "after", "zibeline"]) assert.ok((await search(page, word)).includes("Oaths"), word);
      assert.equal((await search(page, "<b>A"))[0], HOSTILE);
      assert.deepEqual(await search(page, "xyzzy"), []);
      for (const query of ["candles", "can dle", "cnadle"]) assert.equal((await search(page, query))[0], "Candle", query);
      assert.equal((await search(page, "quiltedcoats"))[0], "Quilted Coat");
      assert.ok((await search(page, "zibelines")).includes("Oaths"));
    });

    await suite.test("a card shows on hover and on focus", site, async (page) => {
      await page.goto("03-more.html");
      await page.getByRole("link", { name: "Knife" }).hover();
      assert.match(await page.getByRole("tooltip").innerText(), /Knife[^]*Damage.*1d4[^]*Lighter than a pick\./);
      await page.keyboard.press("Escape");
      await page.getByRole("tooltip").waitFor({ state: "hidden" });
      await page.getByRole("link", { name: "Knife" }).focus();
      await page.keyboard.press("Tab");
      await page.getByRole("tooltip").getByText(HOSTILE).waitFor();
      await suite.assertAccessible(page);
    });

    await suite.test("a table sorts numbers and dice by value, and filters", site, async (page) => {
      await page.goto("reference/gear.html");
      const [written, damage] = [await names(page), page.getByRole("button", { name: "Damage" })];
      await page.getByRole("button", { name: "Weight" }).click();
      assert.deepEqual(await names(page), ["Candle", "Épée of Ørsted", "Knife", "Rope", "Quilted Coat", HOSTILE, "Pick", "Mail"]);
      // The means are 2.5, 6.5, 7 and 12.5, and blanks come last either way.
      await damage.click();
      assert.deepEqual((await names(page)).slice(0, 4), ["Knife", "Pick", "Épée of Ørsted", HOSTILE]);
      await damage.click();
      assert.deepEqual((await names(page)).slice(0, 4), [HOSTILE, "Épée of Ørsted", "Pick", "Knife"]);
      await damage.click();
      assert.deepEqual(await names(page), written);
      await page.getByRole("searchbox").fill("BODY");
      await page.getByText("2 of 8").waitFor();
      assert.deepEqual(await names(page), ["Quilted Coat", "Mail"]);
      assert.deepEqual(await page.locator(".entry:visible h2").allTextContents(), ["Quilted Coat", "Mail"]);
    });

    await suite.test("a table sorts choices as the model lists them, and names as the language does", site, async (page) => {
      await page.goto("reference/gear.html");
      await page.getByRole("button", { name: "Slot" }).click();
      assert.deepEqual(await names(page), ["Pick", "Épée of Ørsted", "Knife", HOSTILE, "Quilted Coat", "Mail", "Rope", "Candle"]);
      await page.getByRole("button", { name: "Name" }).click();
      assert.deepEqual((await names(page)).slice(1, 4), ["Candle", "Épée of Ørsted", "Knife"]);
    });

    await suite.test("a roll follows the odds of its dice", site, async (page) => {
      for (const path of ["reference/omens.html", "03-more.html"]) {
        await page.goto(path);
        // Of the 36 ways that 2d6 falls, the 1st makes 2, the 15th 6, the 16th to 21st 7, and the 22nd 8.
        for (const [way, total, name] of [[1, 2, "Ill"], [15, 6, "Ill"], [16, 7, "Even"], [21, 7, "Even"], [22, 8, "Fair"], [36, 12, "Fair"]]) {
          await page.evaluate((share) => void (Math.random = () => share), (way - 0.5) / 36);
          await page.getByRole("button", { name: "Roll 2d6" }).click();
          assert.equal(await page.locator(".roller output").innerText(), `${total} ${name}`);
          assert.match(await page.locator(".rolled").innerText(), new RegExp(name));
        }
      }
    });
  }

  for (const site of suite.sites) {
    await suite.test("the keyboard alone goes from a search to a record", site, async (page) => {
      await page.goto("tamriel-d20/07-combat.html");
      await page.keyboard.press("Control+k");
      assert.equal((await search(page, "high elf"))[0], "Altmer");
      for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
      await page.waitForURL(`${site.url}tamriel-d20/reference/races.html#altmer`);
    });
  }

  await suite.test("search gives the section of a title first, and a name however it is spaced", suite.sites[0], async (page) => {
    await page.goto("tamriel-d20/index.html");
    await page.keyboard.press("/");
    for (const [query, address] of [["armor class", "07-combat.html#armor-class"], ["evasion", "07-combat.html#evasion"]]) {
      await search(page, query);
      assert.equal(await page.getByRole("option").first().getAttribute("href"), address);
    }
    for (const query of ["fireballs", "fire ball"]) assert.equal((await search(page, query))[0], "Fireball");
  });

  await suite.test("a card leaves a column of names clear", suite.sites[0], async (page) => {
    for (const width of [1280, 420]) {
      await page.setViewportSize({ width, height: 900 });
      await page.goto("tamriel-d20/reference/spells.html");
      const links = page.locator("tbody td:first-child a");
      await links.nth(1).hover();
      await page.getByRole("tooltip").waitFor();
      const isClear = (link) => {
        const { left, top, width, height } = link.getBoundingClientRect();
        return link.contains(document.elementFromPoint(left + width / 4, top + height / 4));
      };
      for (const at of [2, 3]) assert.ok(await links.nth(at).evaluate(isClear), `name ${at} at ${width} px`);
      if (width < 1280) continue;
      const [card, cell] = [await page.getByRole("tooltip").boundingBox(), await links.nth(1).locator("..").boundingBox()];
      assert.ok(card.x >= cell.x + cell.width);
    }
  });

  const rows = Array.from({ length: 1200 }, (_, at) => `- {name: Row ${at + 1}, size: ${at + 1}}\n`).join("");
  const [large] = suite.build("large", {
    "game.yaml": "format: 1\ntitle: Large\n",
    "model.yaml": "rows: {fields: {size: integer}}",
    "data/rows.yaml": rows,
    "book/one.md": "# One\n\n[[Row 1100]]",
  });
  await suite.test("a card loads one shard of a large kind, and search all of them", large, async (page) => {
    await page.goto("one.html");
    await page.getByRole("link", { name: "Row 1100" }).hover();
    assert.match(await page.getByRole("tooltip").innerText(), /Size.*1100/);
    assert.equal(await page.locator("script[src*='site/index/']").count(), 1);
    await page.keyboard.press("/");
    assert.deepEqual(await search(page, "row 777"), ["Row 777"]);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog", { name: "Row 777" }).waitFor();
  });
}
