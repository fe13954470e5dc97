// Checks every sheet of a build with qpdf, fills in forms in MuPDF and in pdf.js, and imports what they save.
//
//     node tests/viewers/run.js BINARY OUT
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { withPdfJs } from "./pdfjs.js";
import { scenarios } from "./scenarios.js";

const [binary, out] = process.argv.slice(2).map((given) => path.resolve(given));
assert(out, "usage: node tests/viewers/run.js BINARY OUT");
const here = import.meta.dirname;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "rulesmith-viewers-"));
const run = (program, ...given) => execFileSync(program, given, { encoding: "utf8", cwd: path.join(here, "../..") });
const inScratch = (name) => path.join(scratch, name);

/** Takes the steps, saves the form, and gives every field's text after each step. */
function inMuPdf(form, steps, saved) {
  fs.writeFileSync(inScratch("steps.json"), JSON.stringify(steps));
  return JSON.parse(run("mutool", "run", path.join(here, "mupdf.js"), form, inScratch("steps.json"), saved));
}

async function play(scenario, viewer, fill) {
  const form = scenario.built ? path.join(out, scenario.built) : inScratch("form.pdf");
  if (!scenario.built) run(binary, "sheet", scenario.game, ...scenario.files, "--fillable", "-o", form);
  const [saved, file] = [inScratch(`${viewer}.pdf`), inScratch("imported.yaml")];
  const states = await fill(form, scenario.steps.map((step) => step.type), saved);
  scenario.steps.forEach((step, at) => {
    for (const [name, wanted] of Object.entries(step.see)) {
      const where = `${viewer}, ${scenario.title}, step ${at + 1}: ${name} is ${JSON.stringify(states[at][name])}`;
      assert(wanted instanceof RegExp ? wanted.test(states[at][name]) : wanted === states[at][name], `${where}, not ${wanted}`);
    }
  });
  run(binary, "import", scenario.game, saved, "-o", file, "--force");
  for (const [formula, wanted] of Object.entries(scenario.imported)) {
    const value = JSON.parse(run(binary, "eval", scenario.game, formula, "--character", file, "--json"));
    assert.deepEqual(value, wanted, `${viewer}, ${scenario.title}: ${formula} is ${JSON.stringify(value)} after import`);
  }
  console.log(`ok  ${viewer}: ${scenario.title}`);
}

/** A form must come back the same after other tools have rewritten it. */
function rewrite() {
  const [game, form, copy] = ["tests/games/lantern", inScratch("form.pdf"), inScratch("copy.pdf")];
  const imported = (pdf) => {
    run(binary, "import", game, pdf, "-o", inScratch("imported.yaml"), "--force");
    return fs.readFileSync(inScratch("imported.yaml"), "utf8");
  };
  run(binary, "sheet", game, `${game}/characters/wren.yaml`, "--fillable", "-o", form);
  const tools = [
    ["qpdf", "--object-streams=disable"],
    ["qpdf", "--object-streams=generate", "--linearize"],
    ["qpdf", "--encrypt", "", "owner", "256", "--"],
    ["mutool", "clean", "-ggz"],
  ];
  for (const tool of tools) {
    run(...tool, form, copy);
    assert.equal(imported(copy), imported(form), tool.join(" "));
  }
  console.log(`ok  import: a form rewritten in ${tools.length} ways`);
}

/** The script must work out just what the compiler wrote into a filled form. */
function recalculate(game) {
  const folder = `content/${game}/characters`;
  const file = `${folder}/${fs.readdirSync(path.join(here, "../..", folder))[0]}`;
  run(binary, "sheet", `content/${game}`, file, "--fillable", "-o", inScratch("filled.pdf"));
  run("qpdf", "--check", inScratch("filled.pdf"));
  const [before, after] = inMuPdf(inScratch("filled.pdf"), [{}, { name: "Renamed" }], inScratch("again.pdf"));
  assert.deepEqual(after, { ...before, name: "Renamed" }, `${game}: a value changed with the name`);
  console.log(`ok  MuPDF: ${game} recalculates its ${Object.keys(after).length} fields as they were`);
}

try {
  const sheets = fs.readdirSync(out, { recursive: true }).filter((file) => file.endsWith(".pdf"));
  assert(sheets.length > 0, `${out} holds no sheets`);
  sheets.forEach((sheet) => run("qpdf", "--check", path.join(out, sheet)));
  console.log(`ok  qpdf: ${sheets.length} sheets`);

  rewrite();
  fs.readdirSync(out).filter((game) => fs.existsSync(path.join(out, game, "sheets"))).forEach(recalculate);
  for (const scenario of scenarios) await play(scenario, "MuPDF", inMuPdf);
  await withPdfJs(async (fill) => {
    for (const scenario of scenarios) await play(scenario, "pdf.js", fill);
  });
} finally {
  fs.rmSync(scratch, { recursive: true });
}
