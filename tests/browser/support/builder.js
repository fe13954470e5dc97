// What a player does in the builder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const EVERY_FIELD = join(import.meta.dirname, "../../games/every-field");

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const isChromium = (page) => page.context().browser().browserType().name() === "chromium";

/** Before it is used, it turns to the step that holds it, as a player would. */
function guided(locator) {
  const reach = async () => {
    const step = await locator.evaluate((element) => element.closest("[data-page][hidden]")?.dataset.page);
    if (step) await locator.page().locator(`[data-step="${step}"]`).click();
  };
  for (const action of ["click", "fill", "press", "check", "uncheck", "selectOption"]) {
    const act = locator[action].bind(locator);
    locator[action] = (...given) => reach().then(() => act(...given));
  }
  return locator;
}

export const control = (page, path) => guided(page.locator(`[name="${path}"]`));
export const labelled = (page, label) => guided(page.getByLabel(label, { exact: true }));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const step = (page, title) => page.locator(".step-tab").filter({ has: page.getByText(title, { exact: true }) });
export const stepNote = (page, title) => step(page, title).locator("small").textContent();
export const offered = (page) => page.locator(".picker .option").allTextContents();
export const shown = (page, path) => page.locator(`[data-value="${path}"]`).first().textContent();
export const verdict = (page) => page.locator(".verdict").textContent();

/** Picks records by name in the panel of a field. */
export async function choose(page, path, ...names) {
  await control(page, path).click();
  const panel = page.locator("dialog.picker");
  const [search, done] = [panel.getByRole("searchbox"), button(panel, "Done")];
  const staysOpen = await done.isVisible();
  for (const name of names) {
    if (await search.isVisible()) await search.fill(name);
    await button(panel, name).click();
  }
  if (staysOpen) await done.click();
}

/** Saves the character into `folder`, and gives the file's path and text. */
export async function save(page, folder) {
  const press = () => button(page, "Save file").click();
  if (isChromium(page)) {
    const [download] = await Promise.all([page.waitForEvent("download"), press()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return { path, text: readFileSync(path, "utf8") };
  }
  // Playwright is not told of Firefox's downloads, so the file is taken from the link that would start one.
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = fetch(this.href).then(async (response) => [this.download, await response.text()]);
    };
  });
  await press();
  const [name, text] = await page.evaluate(() => window.saved);
  writeFileSync(join(folder, name), text);
  return { path: join(folder, name), text };
}

/** Waits for a message that matches, and dismisses it. */
export async function told(page, pattern) {
  await page.locator("#builder-message").getByText(pattern).waitFor();
  await button(page, "Dismiss").click();
}

export async function openFile(page, name, contents) {
  const file = { name, mimeType: "application/yaml", buffer: Buffer.from(contents) };
  // Playwright misses some of Firefox's choosers.
  if (!isChromium(page)) return page.locator("#builder-file").setInputFiles(file);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles(file);
}

export async function shareLink(page) {
  await button(page, "Share link").click();
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

/** The words of the sheet that the Print button would print. */
export async function printed(page) {
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await button(page, "Print").click();
  return page.locator("#builder-paper").evaluate((paper) => paper.innerHTML.replace(/(<[^>]*>)+/g, " "));
}
