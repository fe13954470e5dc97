// What a reader does on the site.

/** A phone's width, with a mouse. */
export const NARROW = { viewport: { width: 360, height: 740 } };

/** Types a query into the open search box, and gives the results' titles. */
export async function search(page, query) {
  await page.getByRole("combobox").fill(query);
  await page.getByRole("dialog").getByText(/results?$|Nothing found/).waitFor();
  return page.getByRole("option").locator("strong").allTextContents();
}

/** The names that a reference page's table shows. */
export const names = (page) => page.locator(".sortable tbody tr:visible td:first-child").allTextContents();
