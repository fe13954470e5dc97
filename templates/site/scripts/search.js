// The search box.
(() => {
  const dialog = document.querySelector("dialog.search");
  const input = dialog?.querySelector("input");
  const results = document.getElementById("page:results");
  const status = dialog?.querySelector("[role=status]");
  if (!(dialog instanceof HTMLDialogElement) || !input || !results || !status) return;

  const { element } = Site;
  const [MOST_RESULTS, REFRESH_MS] = [40, 150];
  /** @type {"unloaded" | "loading" | "loaded" | "failed"} */
  let state = "unloaded";
  let selected = 0;
  let refresh = 0;

  /** @param {number} at */
  const select = (at) => {
    const options = [...results.children];
    selected = options.length ? (at + options.length) % options.length : 0;
    options.forEach((option, place) => option.setAttribute("aria-selected", String(place === selected)));
    if (!options.length) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", options[selected].id);
    options[selected].scrollIntoView({ block: "nearest" });
  };

  /** @param {boolean} isAsked @param {number} count */
  const summary = (isAsked, count) => {
    if (state === "failed") return say("search.failed");
    if (!isAsked) return say("search.help");
    const found = count > MOST_RESULTS ? say("search.best", { shown: MOST_RESULTS, count }) : say("search.results", { count });
    if (state === "loading") return count ? say("search.so_far", { found }) : say("search.searching");
    return count ? found : say("search.nothing");
  };

  const update = () => {
    clearTimeout(refresh);
    refresh = 0;
    const typed = Site.terms(input.value);
    const { best, count } = typed.length ? SearchIndex.find(input.value, MOST_RESULTS) : { best: [], count: 0 };
    const terms = typed.map(SearchIndex.stem);
    const option = (/** @type {SearchItem} */ item, /** @type {number} */ at) => {
      const href = Site.root + item.page + (item.anchor && `#${encodeURIComponent(item.anchor)}`);
      const parts = [element("strong", {}, item.title), element("small", {}, item.place), element("span", {}, ...excerptOf(item, terms))];
      return element("a", { href, role: "option", id: `page:result-${at}`, tabindex: "-1" }, ...parts);
    };
    results.replaceChildren(...best.map(option));
    results.hidden = !count;
    input.setAttribute("aria-expanded", String(count > 0));
    status.textContent = summary(terms.length > 0, count);
    select(selected);
  };

  const open = async () => {
    dialog.showModal();
    input.select();
    if (state === "loading" || state === "loaded") return;
    state = "loading";
    update();
    const loaded = SearchIndex.load(() => (refresh ||= setTimeout(update, REFRESH_MS)));
    state = await loaded.then(() => /** @type {const} */ ("loaded"), () => /** @type {const} */ ("failed"));
    update();
  };

  document.querySelector(".search-opener")?.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, [contenteditable]");
    const isCommand = event.ctrlKey || event.metaKey;
    if (document.querySelector(":modal") || !(isCommand ? Site.keyOf(event) === "k" : Site.keyOf(event) === "/" && !isTyping)) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", () => {
    selected = 0;
    update();
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
    event.preventDefault();
    const option = results.children[selected];
    if (event.key !== "Enter") select(selected + (event.key === "ArrowDown" ? 1 : -1));
    else if (option instanceof HTMLElement) option.click();
  });
  // A click beside the box closes it, and so does a result, which may be on this very page.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
  });
})();
