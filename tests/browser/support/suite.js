// What a suite is given.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

export class Suite {
  passed = 0;
  failed = 0;

  /** `binary`, `out` and `scratch`, an empty folder, are absolute paths. */
  constructor({ browser, server, binary, out, scratch }) {
    Object.assign(this, { browser, server, binary, out, scratch });
    this.isFirefox = browser.browserType().name() === "firefox";
    /** The build of content/, from disk and under a sub-path. Each has a `name`, and a `url` that ends in `/`. */
    this.sites = this.#sitesOf(out);
  }

  #sitesOf(folder) {
    return [
      { name: "from disk", url: `${pathToFileURL(folder)}/` },
      { name: "under a sub-path", url: this.server.mount(folder) },
    ];
  }

  /** Builds a game of `files`, laid over a copy of the folder `from` if there is one, and gives its two sites. */
  build(name, files, from) {
    const [game, out] = [join(this.scratch, name), join(this.scratch, `${name}-out`)];
    if (from) cpSync(from, game, { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(game, path)), { recursive: true });
      writeFileSync(join(game, path), text);
    }
    execFileSync(this.binary, ["build", game, "--out", out], { encoding: "utf8" });
    return this.#sitesOf(join(out, name));
  }

  /** Runs a test that opens its own pages, with no watch on their console or requests. */
  async check(name, body) {
    const start = performance.now();
    try {
      await body();
      this.passed += 1;
      console.log(`ok     ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    } catch (error) {
      this.failed += 1;
      console.log(`FAILED ${name}\n${error.stack}`);
    }
  }

  /**
   * Runs `body(page)` in a fresh browser context, made with `options`. Relative addresses start from `site`.
   * An error in the console fails the test, and so does a request for anything outside the site.
   * `options.mayFail` matches the addresses that the test itself keeps from loading. With `withoutWorker`, pages
   * have no service worker, as on a host without HTTPS.
   */
  test(name, site, body, { mayFail, withoutWorker, ...options } = {}) {
    return this.check(`${name}, ${site.name}`, async () => {
      const context = await this.browser.newContext({ baseURL: site.url, ...options });
      const faults = [];
      if (withoutWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      // Playwright cannot give Firefox a colour scheme, so there the site's own switch is set.
      if (options.colorScheme && this.isFirefox) await context.addInitScript((theme) => location.host && localStorage.setItem("rulesmith-theme", theme), options.colorScheme);
      context.setDefaultTimeout(15_000);
      context.on("console", (message) => {
        const { url } = message.location();
        if (message.type() === "error" && !mayFail?.test(url)) faults.push(`${message.text()} ${url}`);
      });
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (![site.url, "data:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(`a request for ${request.url()}`);
      });
      try {
        await body(await context.newPage());
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    });
  }

  /** Demands that axe-core finds nothing on the page as it stands. */
  async assertAccessible(page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
    const found = violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
    assert.deepEqual(found, [], `${page.url()}\n${found.join("\n")}`);
  }

  /** Demands that the page does not scroll sideways. */
  async assertFits(page) {
    const excess = await page.evaluate(async () => {
      await document.fonts.ready;
      return document.documentElement.scrollWidth - document.documentElement.clientWidth;
    });
    assert.equal(excess, 0, `${page.url()} is ${excess} px too wide`);
  }
}
