// Translates every entry of a game into Cyrillic letters, and finds no word in Latin ones in any state of its pages.
// tests/e2e/pseudo_language.rs does the same for the files of a build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { control } from "./support/builder.js";

const LETTERS = "абцдефгхийклмнопярстувшжыз";
const KEPT = /(\{\{.*?\}\}|\{[^}]*\}|\]\([^)]*\)|\[\[.*?\]\]|\[[!^][^\]]*\]|<[^>]*>)/s;
/** The names of languages, and of the file that is saved. */
const ANY_LANGUAGE = ["English", "qps", "QPS", "yaml"];

function marked(text) {
  const letter = (latin) => LETTERS[parseInt(latin, 36) - 10][latin < "a" ? "toUpperCase" : "toString"]();
  return text.split(KEPT).map((part, at) => (at % 2 ? part : part.replace(/[a-z]/gi, letter))).join("");
}

function translated(po) {
  return po.split("\n\n").map((entry) => {
    const original = /^msgid (".*"(?:\n".*")*)/m.exec(entry)?.[1].split("\n").map((line) => JSON.parse(line)).join("");
    const isWords = original && !entry.includes('msgctxt "grammar.');
    return isWords ? `${entry.split("\nmsgstr ")[0]}\nmsgstr ${JSON.stringify(marked(original))}` : entry;
  }).join("\n\n");
}

/** Runs in the page. It gathers all that the page ever shows or tells a screen reader. */
function listen() {
  const said = (window.said = new Set());
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
  const hear = (node) => {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest("script, style, noscript")) said.add(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    ATTRIBUTES.forEach((name) => said.add(node.getAttribute(name) ?? ""));
    node.childNodes.forEach(hear);
  };
  const observer = new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) => (type === "childList" ? addedNodes : [target]).forEach(hear)));
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
  window.print = () => dispatchEvent(new Event("beforeprint"));
  window.confirm = (question) => Boolean(said.add(question));
}

/** Runs in the page. It presses each button under `selector` once, and then each in the panels that those open. */
async function pressAll(selector) {
  const pressed = (window.pressed ??= new Set());
  const nameOf = (button) => [button.className, button.ariaLabel ?? button.textContent].join().replace(/[−+]?\d+/g, "");
  const next = (part, selector) => [...part.querySelectorAll(selector)].find((button) => !pressed.has(nameOf(button)) && button.checkVisibility());
  const press = async (button) => {
    pressed.add(nameOf(button));
    button.click();
    await new Promise((resume) => setTimeout(resume, 20));
  };
  for (let button; (button = next(document, selector)); ) {
    await press(button);
    for (let panel; (panel = [...document.querySelectorAll("dialog[open]")].at(-1)); ) {
      const inner = next(panel, "button:not(.panel-head *), summary");
      if (inner) await press(inner);
      else panel.close();
    }
  }
}

async function assertMarked(page, least) {
  const said = await page.evaluate(() => [...window.said]);
  const isUnmarked = (text) => text.match(/[a-z]{2,}/gi)?.some((word) => !ANY_LANGUAGE.includes(word));
  assert.deepEqual(said.filter(isUnmarked), []);
  assert.ok(said.length >= least, `only ${said.length} texts were shown`);
}

async function open(page, path) {
  await page.addInitScript(listen);
  await page.goto(`qps/${path}`);
}

const start = (page) => page.locator("#builder-starters").getByRole("button", { name: marked("Tam") }).click();

async function builds(page) {
  await open(page, "builder.html");
  await start(page);
  for (const [path, texts] of Object.entries({ height: ["я", "0", "9", "1"], blow: ["я", "1"], "scores.might": ["99", "", "12"] })) {
    for (const text of texts) await control(page, path).fill(text);
  }
  for (const step of await page.locator(".step-tab").all()) {
    await step.click();
    await page.evaluate(pressAll, "[data-page] button:not(.primary), .dock button:not(.tool)");
  }
  await page.evaluate(pressAll, "#builder-print, #builder-share, #builder-save, #builder-characters");
  await assertMarked(page, 250);
}

async function plays(page) {
  await open(page, "builder.html");
  await start(page);
  await page.getByRole("button", { name: marked("Play"), exact: true }).click();
  await page.evaluate(pressAll, `#builder-bench button:not([aria-label="${marked("Build")}"], .switch *)`);
  await assertMarked(page, 200);
}

async function opensFiles(page) {
  await open(page, "builder.html");
  const files = ["имя: [", "\tимя: 1", "name: Я #я\nлишнее: 1\nkit: [меч, axe, axe]\nscores: {удача: 3}\nguard: 1\nheight: [1]\n", "\0", "[]"];
  for (const text of files) {
    await page.locator("#builder-file").setInputFiles({ name: "я.yaml", mimeType: "application/yaml", buffer: Buffer.from(text) });
    await page.locator("#builder-message .message").waitFor();
    await page.evaluate(pressAll, ".leftovers button, .verdict");
    await page.evaluate(() => document.querySelector("#builder-message").replaceChildren());
  }
  await assertMarked(page, 100);
}

async function reads(page) {
  await open(page, "reference/weapons.html");
  await page.locator("a.record").first().hover();
  await page.keyboard.press("/");
  for (const query of [marked("axe"), "ъъъ"]) {
    await page.locator("dialog[open] input").fill(query);
    await page.waitForTimeout(300);
  }
  await page.keyboard.press("Escape");
  await page.evaluate(pressAll, "main button, main summary, tbody a");
  await assertMarked(page, 50);
  await page.goto("qps/02-arms.html");
  await page.evaluate(pressAll, "main button");
  await page.locator("main .outcome").waitFor();
  await page.locator('main [name="length"]').fill("-1");
  await assertMarked(page, 50);
}

export default async function (suite) {
  const [games, draft] = [join(import.meta.dirname, "../games"), join(suite.scratch, "draft")];
  cpSync(join(games, "warden"), join(suite.scratch, "warden"), { recursive: true });
  cpSync(join(games, "every-word"), draft, { recursive: true });
  execFileSync(suite.binary, ["translate", draft, "qps"]);
  const po = translated(readFileSync(join(draft, "translations/qps.po"), "utf8"));
  const [, site] = suite.build("pseudo", { "translations/qps.po": po }, draft);
  // Dates are worded by the browser, in its own language where it does not know the page's.
  await suite.test("every step of the builder is translated", site, builds, { locale: "ru" });
  await suite.test("every panel of the play view is translated", site, plays);
  await suite.test("what is wrong with a file is translated", site, opensFiles);
  await suite.test("search, filters and formulas to try are translated", site, reads);
}
