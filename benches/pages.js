// Times the pages of a large game in Chromium, from disk, and prints the cells of a table's row.
// Usage: node benches/pages.js BUILT_GAME
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { launch } from "../tests/browser/support/chromium.js";

const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(120_000);

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(2)} s`;
}

/** @param {string} path */
const open = (path) => seconds(() => page.goto(pathToFileURL(join(process.argv[2], path)).href));

try {
  await open("downloads.html");
  const [builder, reference] = [await open("builder.html"), await open("reference/spells.html")];
  const index = await seconds(async () => {
    await page.keyboard.type("/a");
    await page.getByText(/of \d+ results$/).waitFor();
  });
  const slowestKey = await page.locator("dialog.search input").evaluate((input) => {
    const query = "anbel cor";
    const delays = [...query].map((_, at) => {
      const start = performance.now();
      input.value = query.slice(0, at + 1);
      input.dispatchEvent(new Event("input"));
      return performance.now() - start;
    });
    return Math.max(...delays);
  });
  console.log([reference, builder, index, `${slowestKey.toFixed(0)} ms`].join(" | "));
} finally {
  await browser.close();
}
