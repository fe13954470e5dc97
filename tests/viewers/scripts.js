// Sets lines on a sheet in Debian's Noto fonts. Each must be as long as Chromium sets it, and be copied as it was written.
//
//     node tests/viewers/scripts.js BINARY
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { launch } from "../browser/support/chromium.js";

const NOTO = "/usr/share/fonts/truetype/noto";
const SIZE = 20;
const SAMPLES = [
  ["ar", "NotoNaskhArabic", ["سلاح الأقوياء لا يصدأ", "مُحَارِبٌ قَوِيٌّ شُجَاع"]],
  ["ar", "NotoSansArabic", ["بيت ثابت تحت الجبل"]],
  ["fa", "NotoNaskhArabic", ["شمشیر بزرگ پهلوان"]],
  ["he", "NotoSerifHebrew", ["חרב ארוכה ומגן", "חֶרֶב גְּדוֹלָה וּמָגֵן"]],
  ["hi", "NotoSerifDevanagari", ["शक्ति किला धर्म", "क्षत्रिय योद्धा की हिंदी"]],
  ["bn", "NotoSerifBengali", ["যোদ্ধার শক্তি কৌশল"]],
  ["th", "NotoSerifThai", ["ผู้กล้าที่นี่มีดาบ"]],
];

const binary = path.resolve(process.argv[2] ?? assert.fail("usage: node tests/viewers/scripts.js BINARY"));
const game = fs.mkdtempSync(path.join(os.tmpdir(), "rulesmith-scripts-"));
const [sheet, run] = [path.join(game, "sheet.pdf"), (program, ...given) => execFileSync(program, given, { encoding: "utf8" })];
const withoutMarks = (text) => text.replace(/\p{Cf}/gu, "").trim().normalize();

function write(language, font, text) {
  const files = {
    "game.yaml": `format: 1\ntitle: T\nlanguage: ${language}\nfonts: {regular: own.ttf}\n`,
    "model.yaml": "characters: {}\n",
    "templates/sheet.yaml": JSON.stringify([{ text, size: SIZE }]),
    "assets/own.ttf": font,
  };
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(game, name)), { recursive: true });
    fs.writeFileSync(path.join(game, name), bytes);
  }
  run(binary, "sheet", game, "-o", sheet, "--force");
  run("qpdf", "--check", sheet);
}

/** Of the first line, in points. */
function lengthOnSheet() {
  const words = [...run("pdftotext", "-bbox", sheet, "-").matchAll(/xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)"/g)];
  const ends = words.filter(([, , top]) => top < 100).flatMap(([, left, , right]) => [left, right]);
  return Math.max(...ends) - Math.min(...ends);
}

async function lengthInChromium({ language, font, text, size }) {
  const face = await new FontFace("Own", Uint8Array.fromBase64(font)).load();
  document.fonts.clear();
  document.fonts.add(face);
  const line = Object.assign(document.createElement("span"), { lang: language, textContent: text });
  // Ten times the size, so that rounding to pixels does not count.
  line.style.cssText = `font: ${size * 10}px Own; white-space: nowrap; text-rendering: geometricPrecision`;
  document.body.replaceChildren(line);
  return line.getBoundingClientRect().width / 10;
}

const browser = await launch();
try {
  const page = await browser.newPage();
  for (const [language, name, lines] of SAMPLES) {
    const font = fs.readFileSync(`${NOTO}/${name}-Regular.ttf`);
    for (const text of lines) {
      write(language, font, text);
      const [found, wanted] = [lengthOnSheet(), await page.evaluate(lengthInChromium, { language, font: font.toString("base64"), text, size: SIZE })];
      assert(Math.abs(found - wanted) < 1, `${name}: ${text} is ${found} points long, and ${wanted} in Chromium`);
      assert.equal(withoutMarks(run("pdftotext", sheet, "-").split("\n")[0]), text.normalize(), `${name}: copied by Poppler`);
    }
    console.log(`ok  ${language} in ${name}`);
  }
} finally {
  await browser.close();
  fs.rmSync(game, { recursive: true });
}
