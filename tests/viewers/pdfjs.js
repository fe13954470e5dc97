// Fills in a form as a player would, in pdf.js's own viewer with its scripting on.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

import { launch } from "../browser/support/chromium.js";

const TYPES = { ".html": "text/html", ".mjs": "text/javascript", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const library = path.join(import.meta.dirname, "../../node_modules/pdfjs-dist");

async function type(page, name, text) {
  const field = page.locator(`[name=${JSON.stringify(name)}]`).first();
  if (typeof text === "boolean") return field.setChecked(text);
  if (await field.evaluate((element) => element.tagName === "SELECT")) {
    await field.selectOption({ value: text });
  } else {
    await field.focus();
    await field.press("Control+a");
    await (text === "" ? field.press("Delete") : page.keyboard.insertText(text));
    await field.press("Tab");
  }
}

/** The scripts answer each event on a later turn of the page's loop. */
async function state(page) {
  await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 50)));
  return page.locator(".annotationLayer [name]").evaluateAll((fields) => Object.fromEntries(fields.map((field) => [field.name, field.value])));
}

export async function withPdfJs(work) {
  let form;
  const server = http.createServer((request, response) => {
    const own = { "/": path.join(import.meta.dirname, "pdfjs.html"), "/form.pdf": form }[request.url];
    const file = own ?? path.join(library, path.normalize(request.url).replace("/pdfjs", ""));
    if (!fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(fs.readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await launch();
  try {
    await work(async (file, steps, saved) => {
      form = file;
      // The viewer draws only the pages in sight.
      const page = await browser.newPage({ viewport: { width: 900, height: 4800 } });
      const [errors, states] = [[], []];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.waitForFunction(() => window.isReady?.(), null, { timeout: 90_000 });
      for (const step of steps) {
        for (const [name, text] of Object.entries(step)) await type(page, name, text);
        states.push(await state(page));
      }
      const bytes = await page.evaluate(async () => btoa(Array.from(await window.pdf.saveDocument(), (byte) => String.fromCharCode(byte)).join("")));
      fs.writeFileSync(saved, Buffer.from(bytes, "base64"));
      await page.close();
      assert.deepEqual(errors, []);
      return states;
    });
  } finally {
    await browser.close();
    server.close();
  }
}
