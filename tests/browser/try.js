// Formulas that are tried in place.
import assert from "node:assert/strict";

import { EVERY_FIELD, button, choose, control } from "./support/builder.js";
import { NARROW } from "./support/reader.js";

const outcome = (page) => page.locator(".outcome:visible").textContent();

export default async function (suite) {
  for (const [at, site] of suite.sites.entries()) {
    const options = at === 0 ? {} : { colorScheme: "dark", ...NARROW };
    await suite.test("a spell's cost follows its magnitude and duration", site, async (page) => {
      await page.goto("tamriel-d20/reference/all-rules.html");
      assert.equal(await page.locator("script[src*='formulas.js']").count(), 0);
      await page.locator('[data-rule="spell_cost"]').getByRole("button").click();
      // The figures are those of the flagship's acceptance file.
      for (const [place, text] of ["10", "3", "5", "5"].entries()) await page.locator(".trial input[type=text]").nth(place).fill(text);
      assert.equal(await page.locator(".outcome b").textContent().then(parseFloat), 3);
      await page.locator(".trial").getByRole("checkbox").check();
      assert.equal(await page.locator(".outcome b").textContent().then(parseFloat), 4);
      await page.locator(".trial input[type=text]").first().fill("-14");
      await page.getByText("Must be at least 0, not -14").waitFor();
      assert.equal(await outcome(page), "Spell cost Magnitude must be at least 0.");
      for (const opener of await page.locator('.try[aria-expanded="false"]').elementHandles()) await opener.click();
      assert.equal(await page.locator(".outcome").count(), await page.locator(".try").count());
      await suite.assertFits(page);
      await suite.assertAccessible(page);
    }, options);
  }
  const [site] = suite.build("trying", {}, EVERY_FIELD);
  await suite.test("a formula in a chapter takes records, dice and fractions", site, async (page) => {
    await page.goto("01-rules.html");
    await button(page, "Try it: Charm blow").click();
    assert.equal(await outcome(page), "Charm blow 1d6 + 2");
    await choose(page, "charm", "Wisp");
    await control(page, "roll").fill("2d8");
    await control(page, "times").fill("5/2");
    assert.equal(await outcome(page), "Charm blow 2d8 − 3");
    await control(page, "times").fill("many");
    await page.getByText("Must be a number").waitFor();
    assert.equal(await outcome(page), "Charm blow Mend the marked value.");
    await control(page, "times").fill("");
    assert.equal(await outcome(page), "Charm blow Fill in every value.");
    await button(page, "Try it: Charm blow").click();
    await button(page, "Try it: Price").click();
    await control(page, "level").fill("100000000");
    assert.equal(await outcome(page), "Price Too large.");
  });
  const [shares] = suite.build("shares", {
    "game.yaml": "format: 1\ntitle: Shares\n",
    "model.yaml": "jobs: {inline: true, fields: {pay: integer}}\n",
    "rules.yaml": "share: {given: {done: list of jobs}, is: sum(j.pay for j in done) / 3, type: number}\n" +
      "toll: {given: {span: {type: integer, min: 3, max: 9}}, is: 2 * span}\nferry: {given: {span: integer}, is: toll(span + 8)}\n",
  });
  await suite.test("a formula starts within its bounds, and holds those of the rules that it calls", shares, async (page) => {
    await page.goto("reference/all-rules.html");
    await button(page, "Try it: Toll").click();
    assert.equal(await outcome(page), "Toll 6");
    await button(page, "Try it: Toll").click();
    await button(page, "Try it: Ferry").click();
    assert.equal(await outcome(page), "Ferry 18");
    await page.locator(".trial:visible input[type=text]").fill("2");
    assert.equal(await outcome(page), "Ferry Span must be at most 9.");
  });
  await suite.test("a formula has a result at once, and sizes up a fraction", shares, async (page) => {
    await page.goto("reference/all-rules.html");
    await button(page, "Try it: Share").click();
    assert.equal(await outcome(page), "Share 1/3 about 0.333");
  });
}
