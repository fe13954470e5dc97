// Every link, anchor, picture, script and style of every page of every game.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export default async function (suite) {
  const paths = readdirSync(suite.out, { recursive: true }).filter((path) => path.endsWith(".html")).map((path) => join(suite.out, path));
  await suite.test("no link or anchor is broken in any game", suite.sites[0], async (tab) => {
    const read = (html) => {
      const parsed = new DOMParser().parseFromString(html, "text/html");
      const all = (selector, name) => [...parsed.querySelectorAll(selector)].map((element) => element.getAttribute(name));
      return { ids: all("[id]", "id"), links: all("a[href]", "href"), loads: [...all("[src]", "src"), ...all("link[href]:not([rel=canonical])", "href")] };
    };
    const pages = new Map();
    for (const path of paths) pages.set(path, await tab.evaluate(read, readFileSync(path, "utf8")));
    const faults = [];
    for (const [path, { ids, links, loads }] of pages) {
      if (new Set(ids).size < ids.length) faults.push(`${path} has an id twice`);
      for (const address of new Set([...links, ...loads])) {
        const url = new URL(address, pathToFileURL(path));
        if (url.protocol !== "file:") {
          if (url.protocol !== "data:" && loads.includes(address)) faults.push(`${path} loads ${address}`);
          continue;
        }
        const [target, anchor] = [fileURLToPath(url), decodeURIComponent(url.hash.slice(1))];
        const isFound = target.startsWith(suite.out) && (anchor ? pages.get(target)?.ids.includes(anchor) : existsSync(target));
        if (!isFound) faults.push(`${path} links to ${address}`);
      }
    }
    assert.ok(pages.size > 5);
    assert.deepEqual(faults.slice(0, 20), []);
  });
}
