// Pages that run from right to left, and search in other writing systems.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, button, control } from "./support/builder.js";
import { names, search } from "./support/reader.js";

const LANTERN = join(import.meta.dirname, "../games/lantern");
/** Each name, what finds it, and what must not. */
const NAMES = [
  ["Œil d’Épervier", ["oeil", "depervier", "ŒIL D'ÉPERVIER"], []],
  ["大火球术", ["火球", "球术"], ["火术"]],
  ["回復ポーションHP", ["ポーション", "ぽーしょん", "ﾎﾟｰｼｮﾝ", "hp"], ["ホー"]],
  ["ดาบเพลิงศักดิ์สิทธิ์", ["เพลิง"], ["เพลง"]],
  ["السَّيْفُ الأَحْمَرُ", ["سيف", "احمر", "السيف الأحمر", "سَيف"], []],
  ["درع ثقيلة", ["الدرع", "ثقيله"], []],
  ["הַמָּגֵן הַגָּדוֹל", ["מגן", "המגן הגדול", "גָּדוֹל"], []],
  ["किला", ["किल"], ["कला", "कील"]],
];
const GEAR = NAMES.map(([name], at) => `item${at}: {name: "${name}", slot: pack, weight: 1}\n`).join("");
const LONG = `${"山高水长，".repeat(40)}古老的巨龙醒来了。${"风平浪静，".repeat(40)}`;
/** Each line, and its letters and figures as they stand from the left. */
const LINES = [
  ["אב +3 גד", "דג+3בא"],
  ["אב 2d6 - 1, גד", "דג,2d6-1בא"],
  ["אב − 1d4 + 2", "2+1d4−בא"],
  ["אב 1½ ב-3", "3-ב1½בא"],
  ["אב Iron +1.", ".Iron+1בא"],
  ["Not translated.", "Nottranslated."],
  ["7 results", "7results"],
  ["+2 to hit.", "+2tohit."],
  ["−2", "−2"],
];

/** Runs in the page. */
function asSeen(elements) {
  return elements.map((element) => {
    const [walker, range, letters] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode()) {
      for (const { 0: letter, index } of walker.currentNode.data.matchAll(/\S/g)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        letters.push([range.getBoundingClientRect().left, letter]);
      }
    }
    return letters.sort(([a], [b]) => a - b).map(([, letter]) => letter).join("");
  });
}

async function searching(suite) {
  const files = { "data/gear.yaml": readFileSync(join(LANTERN, "data/gear.yaml")) + GEAR, "book/03-long.md": `# 传说\n\n${LONG}\n` };
  const [site] = suite.build("scripts", files, LANTERN);
  /** `found` gives the names that are offered for what is typed. */
  const tryAll = async (found) => {
    for (const [name, finding, missing] of NAMES) {
      for (const query of finding) assert.deepEqual(await found(query), [name], query);
      for (const query of missing) assert.deepEqual(await found(query), [], query);
    }
  };

  await suite.test("search finds words in any script, with or without their marks", site, async (page) => {
    await page.goto("index.html");
    await page.keyboard.press("/");
    const found = (query) => search(page, query);
    await tryAll(found);
    assert.deepEqual(await found("巨龙"), ["传说"]);
    assert.deepEqual(await page.locator("[role=option] mark").allTextContents(), ["巨龙"]);
    assert.match(await page.locator("[role=option] span").textContent(), /^….{10,20}巨龙.{40,60}…$/);
  });

  await suite.test("a list's filter finds words in any script", site, async (page) => {
    await page.goto("reference/gear.html");
    await tryAll(async (query) => {
      await page.getByRole("searchbox").fill(query);
      await page.waitForURL((url) => [...url.searchParams.values()].includes(query));
      return names(page);
    });
  });

  await suite.test("the builder's picker finds words in any script", site, async (page) => {
    await page.goto("builder.html");
    await control(page, "gear").click();
    await tryAll(async (query) => {
      await page.locator("dialog.picker").getByRole("searchbox").fill(query);
      return page.locator("dialog.picker .option:visible").allTextContents();
    });
  });
}

async function direction(suite) {
  const chapter = `# פרק\n\nפתיחה\n\n${LINES.map(([line]) => `> ${line}\n\n`).join("")}`;
  const [site] = suite.build("hebrew", { "game.yaml": "format: 1\ntitle: פנס\nlanguage: he\n", "book/03-lines.md": chapter }, LANTERN);
  const [written, seen] = [LINES.map(([line]) => line), LINES.map(([, line]) => line)];

  await suite.test("figures read from the left on a page that reads from the right, with no script", site, async (page) => {
    for (const path of ["03-lines.html", "print.html"]) {
      await page.goto(path);
      const lines = page.locator(".chapter").last().locator("blockquote p");
      assert.deepEqual([await lines.allTextContents(), await lines.evaluateAll(asSeen)], [written, seen]);
    }
  }, { javaScriptEnabled: suite.isFirefox });

  await suite.test("figures read from the left in whatever a script writes", site, async (page) => {
    await page.goto("index.html");
    await page.locator("main").evaluate((main, lines) => main.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent }))), written);
    assert.deepEqual(await page.locator("main p").evaluateAll(asSeen), seen);
  });

  await suite.test("the navigation is on the right, and a shortcut works on a Hebrew keyboard", site, async (page) => {
    await page.goto("02-play.html");
    const left = async (selector) => (await page.locator(selector).boundingBox()).x;
    assert.ok((await left(".navigation")) > (await left("main")) && (await left("[rel=prev]")) > (await left("[rel=next]")));
    assert.match(await page.locator("[rel=next]").textContent(), /←/);
    await suite.assertAccessible(page);
    await page.locator("body").dispatchEvent("keydown", { key: "ל", code: "KeyK", ctrlKey: true });
    await page.getByRole("dialog").waitFor();
  });

  await suite.test("pages that read from the right fit a phone", site, async (page) => {
    for (const path of ["index.html", "02-play.html", "reference/gear.html", "builder.html"]) {
      await page.goto(path);
      await suite.assertFits(page);
    }
    await button(page, "Wren").click();
    await suite.assertFits(page);
  }, PHONE);
}

export default async function (suite) {
  await searching(suite);
  await direction(suite);
}
