// How pages stand up: on a phone, to axe-core, and with no script.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { launch } from "./support/chromium.js";
import { NARROW } from "./support/reader.js";

/** One of each kind of page, and each game's colours. */
const SAMPLES = [
  "index.html",
  "404.html",
  ...["index", "08-magic", "downloads", "404", "reference/races", "reference/armor"].map((page) => `tamriel-d20/${page}.html`),
  ...["reference/npcs", "reference/all-waivers"].map((page) => `tamriel-2d6/${page}.html`),
  ...["print", "reference/all-rules"].map((page) => `prowess/${page}.html`),
  "tamriel-d100/reference/characters.html",
  "tamriel-abilities/index.html",
];

export default async function (suite) {
  const [disk, hosted] = suite.sites;

  await suite.test("no page scrolls sideways on a phone", hosted, async (page) => {
    const paths = readdirSync(suite.out, { recursive: true }).filter((path) => path.endsWith(".html"));
    // Reference pages share one template, for which the flagship's and the samples stand.
    const isTried = (path) => !path.includes("/reference/") || path.startsWith("tamriel-d20/") || SAMPLES.includes(path);
    for (const path of paths.filter(isTried)) {
      await page.goto(path);
      await suite.assertFits(page);
    }
  }, NARROW);

  const word = "Long".repeat(15);
  const [awkward] = suite.build("awkward", {
    "game.yaml": `format: 1\ntitle: ${word}`,
    "model.yaml": `things: {title: ${word}, fields: {size: {type: integer, label: ${word}, unit: ${word}}}}`,
    "data/things.yaml": `${word}: {size: 1}`,
    "book/1.md": `# ${word}\n\n<table><tr><td>${word}</td></tr></table>`,
    "book/2.md": `# ${word}`,
  });
  await suite.test("long words and raw tables fit a phone", awkward, async (page) => {
    for (const path of ["index", "1", "2", "print", "reference/things"]) {
      await page.goto(`${path}.html`);
      await suite.assertFits(page);
    }
  }, NARROW);

  for (const [colorScheme, site, screen] of [["light", disk, {}], ["dark", hosted, NARROW]]) {
    await suite.test(`axe-core finds nothing in the ${colorScheme} theme`, site, async (page) => {
      for (const path of SAMPLES) {
        await page.goto(path);
        await suite.assertAccessible(page);
      }
      await page.goto("prowess/reference/all-waivers.html");
      await page.keyboard.press("/");
      await page.keyboard.type("dice");
      await page.getByRole("option").first().waitFor();
      await suite.assertAccessible(page);
    }, { colorScheme, ...screen });
  }

  // Not `test`, since the browser logs each 404 as an error.
  await suite.check("the page at a wrong address leads to the nearest contents", async () => {
    const page = await suite.browser.newPage({ baseURL: hosted.url });
    for (const [wrong, right] of [["no/such/page", "index.html"], ["prowess/reference/gone.html", "prowess/index.html"]]) {
      await page.goto(wrong);
      await page.locator(`a[href="${hosted.url}${right}"]`).waitFor();
    }
    await page.close();
  });

  await suite.test("the chosen theme lasts to the next page", hosted, async (page) => {
    const isDark = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128);
    await page.goto("tamriel-d20/index.html");
    assert.equal(await isDark(), false);
    await page.getByRole("button", { name: "Dark theme", pressed: false }).click();
    await page.goto("tamriel-d20/03-races.html");
    assert.equal(await isDark(), true);
  });

  // Playwright turns off the cache that keeps a page as it was left.
  await suite.check("the chosen theme reaches a page that Back returns to", async () => {
    const browser = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
    try {
      const page = await browser.newPage({ baseURL: hosted.url });
      await page.goto("prowess/index.html");
      const shown = page.waitForEvent("console", (message) => message.text().startsWith("kept"));
      await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => console.log(`kept ${persisted}, ${getComputedStyle(document.body).colorScheme}`)));
      await page.getByRole("link", { name: "Start reading" }).click();
      await page.getByRole("button", { name: "Dark theme" }).click();
      await page.evaluate(() => history.back());
      assert.equal((await shown).text(), "kept true, dark");
    } finally {
      await browser.close();
    }
  });

  await suite.test("a phone with no scripts reads the book and its menu", disk, async (page) => {
    await page.goto("tamriel-d20/index.html");
    assert.equal(await page.getByRole("button", { name: "Search" }).count(), 0);
    await page.getByRole("button", { name: "Contents" }).click();
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "3 Races" }).click();
    await page.getByRole("main").getByRole("link", { name: "Nord", exact: true }).first().click();
    await page.locator("#nord").getByRole("link", { name: "Woad" }).waitFor();
  }, { ...NARROW, javaScriptEnabled: false });
}
