// The character builder on a game whose records carry their own rules: choices, changes and resources.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, button, choose, control, labelled, offered, openFile, printed, save, shown, step, told, verdict } from "./support/builder.js";

const WARDEN = join(import.meta.dirname, "../games/warden");
const PELL = readFileSync(join(WARDEN, "characters/pell.yaml"), "utf8");
/** The characters are the last kind of Warden's model. */
const GUIDED = `${readFileSync(join(WARDEN, "model.yaml"), "utf8")}
  steps:
    Calling: [name, description, careers]
    Abilities: [scores, trained]
    Talents: [talents]
    Gear: [armor, worn, conditions]
  pinned: [level, health, guard, speed]
`;
const SKILLS = ["athletics", "stealth", "thievery", "lore", "medicine"];

const meters = (page) => page.locator(".meter").allTextContents();
const values = (page, paths) => Promise.all(paths.map((path) => shown(page, path)));
const bonuses = (page) => values(page, SKILLS.map((skill) => `bonus.${skill}`));

/** The figures here and below are those of Warden's acceptance file. */
async function givesTheAcceptedValues(page) {
  await page.goto("builder.html");
  await button(page, "Edda").click();
  const paths = ["level", "score.might", "guard", "health", "speed", "can_act", "gifts", "careers.2.spell_target"];
  assert.deepEqual(await values(page, paths), ["7", "19", "16", "73", "12", "Yes", "Second Sight", "10"]);
  assert.deepEqual([await bonuses(page), await verdict(page)], [["+7", "+5", "+3", "+3", "+3"], "Ready to play"]);
  await page.locator('.summary [data-value="guard"]').click();
  const effects = await page.locator(".explanation h3 + ul li").allTextContents();
  assert.deepEqual(effects, ["Sentinel +1", "Ward Ring outdone +1", "Ward Cloak +2", "Hexed −2"]);
  await page.keyboard.press("Escape");
  await step(page, "Talents").click();
  await page.getByText("1d10 + 7", { exact: true }).waitFor();
  await page.getByText("Once a fight, regain 1d10 + 7 Health.").waitFor();
  await control(page, "talents").click();
  assert.deepEqual(await offered(page), ["Tough", "Brawler", "Dancer", "Second Wind"]);
  await button(page, "Done").click();
  await button(page, "Play").click();
  assert.deepEqual(await meters(page), ["Health 68 / 73", "Slots (1) 1 / 3", "Slots (2) 1 / 1"]);

  await button(page, "Build").click();
  await openFile(page, "pell.yaml", PELL);
  await told(page, /Opened Pell/);
  assert.deepEqual([await values(page, ["guard", "health", "speed"]), await bonuses(page)], [["14", "18", "17"], ["+1", "+7", "+5", "+1", "+3"]]);
}

async function flagsWhatIsRefused(page) {
  const refused = [
    [{ careers: "[{calling: fighter, rank: 3, path: seer}]" }, /Seer/],
    [{ careers: "[{calling: fighter, rank: 3}]" }, /Path/],
    [{ careers: "[{calling: fighter, rank: 2, path: sentinel}]", talents: "{}" }, /Path/],
    [{ careers: "[{calling: mage, rank: 3, path: seer, spells: [tempest]}]", trained: "[lore]" }, /Tempest/],
    [{ trained: "[stealth, lore]" }, /Lore/],
    [{ trained: "[stealth]" }, /Trained/],
    [{ talents: "{light_step: 1}" }, /Light Step/],
    [{ talents: "{brawler: 1}", scores: "{might: 12, grace: 16, wits: 12}" }, /Brawler/],
    [{ talents: "{tough: 3}" }, /Tough/],
    [{ talents: "{tough: 1, dancer: 1, second_wind: 1}" }, /Talents/],
  ];
  await page.goto("builder.html");
  for (const [fields, words] of refused) {
    const text = Object.entries(fields).reduce((file, [name, value]) => file.replace(RegExp(`^${name}:.*\n( .*\n)*`, "m"), `${name}: ${value}\n`), PELL);
    await openFile(page, "pell.yaml", text);
    await told(page, /Opened Pell/);
    assert.match((await page.locator(".problems :is(.is-error, .is-missing)").allTextContents()).join(), words, text);
  }
}

async function makesAdvancesAndFights(suite, page) {
  await page.goto("builder.html");
  await control(page, "name").fill("Tam");
  await control(page, "careers").click();
  await choose(page, "careers.1.calling", "Fighter");
  await control(page, "careers.1.rank").fill("1");
  assert.equal(await control(page, "careers.1.path").isVisible(), false);
  for (const [ability, score] of Object.entries({ might: "14", grace: "12", wits: "10" })) await control(page, `scores.${ability}`).fill(score);
  await control(page, "trained").click();
  assert.deepEqual(await offered(page), ["Athletics", "Stealth", "Medicine"]);
  await button(page, "Done").click();
  await choose(page, "trained", "Athletics", "Stealth");
  await control(page, "talents").click();
  await page.getByRole("dialog").getByText("Health 7 → 8").waitFor();
  await button(page, "Not available (2)").click();
  assert.deepEqual(await offered(page), ["Dancer", "Light Step"]);
  assert.match(await page.locator(".reason").first().textContent(), /Grace 13 or Wits 15/);
  await suite.assertAccessible(page);
  await button(page, "Done").click();
  await choose(page, "talents", "Brawler");
  assert.deepEqual([await shown(page, "score.might"), await verdict(page)], ["15", "Ready to play"]);

  // Going back flags what no longer fits, and keeps it.
  await control(page, "scores.might").fill("12");
  await page.locator(".dock").getByText(/Brawler.*Might 13/).waitFor();
  await button(page, "Undo").click();

  await labelled(page, "Raise Careers 1, Rank").click({ clickCount: 2 });
  await page.locator(".dock").getByText(/Now open: .*Path/).click();
  await page.keyboard.press("Enter");
  assert.deepEqual(await offered(page), ["Sentinel", "Skirmisher"]);
  await button(page, "Sentinel").click();
  await page.locator(".dock").getByText(/Now open: Talents/).click();
  await choose(page, "talents", "Tough");
  await labelled(page, "Raise Talents, Tough").click({ clickCount: 3 });
  assert.deepEqual([await shown(page, "health"), await verdict(page)], ["27", "Ready to play"]);
  await suite.assertFits(page);
  await suite.assertAccessible(page);

  await step(page, "Review").click();
  await button(page, "Start to play").click();
  await button(page, "Health 27 / 27").click();
  await page.keyboard.type("9\n");
  await button(page, "Spend 1 Health").click();
  await button(page, "Conditions none").click();
  await choose(page, "conditions", "Slowed");
  await button(page, "Done").click();
  await button(page.locator(".sheet"), "Speed: 12").waitFor();
  await button(page, "Short rest").click();
  await page.reload();
  assert.deepEqual(await meters(page), ["Health 20 / 27"]);
  await suite.assertFits(page);
  await suite.assertAccessible(page);
  const { path } = await save(page, suite.scratch);
  assert.equal(execFileSync(suite.binary, ["eval", WARDEN, "[health - wounds, speed]", "--character", path], { encoding: "utf8" }).trim(), "20, 12");
  await button(page, "Long rest").click();
  assert.deepEqual(await meters(page), ["Health 27 / 27"]);
}

/** Brynja has 59 Health and 6 Fatigue, and regains 11 and 2. */
async function playsTheFlagship(suite, page) {
  await page.goto("tamriel-d20/builder.html");
  await button(page, "Brynja").click();
  await button(page, "Play").click();
  await page.evaluate(() => void (Math.random = () => 0.5));
  await button(page, "Weapons, Toll-Taker, Attack: +12").click();
  await button(page, "Roll 1d20 + 12").click();
  assert.equal(await page.locator(".dock-roll .total").textContent(), "23");
  await button(page, "Roll 1d8 + 11 for Weapons, Toll-Taker, Damage").click();
  assert.equal(await page.locator(".dock-roll .total").textContent(), "16");
  await button(page, "Spend 1 Fatigue").click({ clickCount: 3 });
  await button(page, "Health 59 / 59").click();
  await page.keyboard.type("20\n");
  await button(page, "New turn").click();
  assert.deepEqual(await meters(page), ["Health 39 / 59", "Magicka 6 / 6", "Fatigue 5 / 6"]);
  await suite.assertAccessible(page);
  await button(page, "An hour").click();
  assert.deepEqual(await meters(page), ["Health 50 / 59", "Magicka 6 / 6", "Fatigue 6 / 6"]);
  assert.match(await printed(page), /Health 59 50 /);
}

export default async function (suite) {
  const [disk] = suite.build("warden", {}, WARDEN);
  const [, host] = suite.build("guided-warden", { "model.yaml": GUIDED }, WARDEN);
  await suite.test("Warden's characters have their accepted values", disk, givesTheAcceptedValues);
  await suite.test("what Warden refuses is flagged", disk, flagsWhatIsRefused);
  await suite.test("a character of Warden is made, advanced and played on a phone", host, (page) => makesAdvancesAndFights(suite, page), PHONE);
  await suite.test("a character of the flagship fights and rests", suite.sites[1], (page) => playsTheFlagship(suite, page), { ...PHONE, colorScheme: "dark" });
}
