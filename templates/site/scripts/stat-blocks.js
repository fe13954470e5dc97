// On the page of a long kind, opens the stat block that the address names beside the table, in place of them all below it.
(() => {
  const [list, entries] = [document.querySelector(".long-list"), document.querySelector(".long-list ~ .entries")];
  if (!list || !entries) return;

  const { element } = Site;
  /** Marks the one step of history that all opened blocks share, so that Back need not go through each. */
  const OPENED = "stat block";
  const hasRoomBeside = matchMedia("(width >= 60rem)");
  const button = (/** @type {string} */ text) => element("button", { type: "button", class: "button" }, text);
  const [previous, next, close] = [say("stat_block.previous"), say("stat_block.next"), say("stat_block.close")].map(button);
  const content = element("div", { tabindex: "0", autofocus: "" });
  const pane = element("dialog", { class: "pane" }, element("p", { class: "actions" }, previous, next, close), content);
  const showAll = element("input", { type: "checkbox" });
  /** @type {HTMLElement | undefined} */
  let open;

  const names = () => /** @type {HTMLAnchorElement[]} */ ([...list.querySelectorAll("tbody tr:not([hidden]) > :first-child > a")]);
  /** @param {{pathname: string, hash: string}} address */
  const entryAt = ({ pathname, hash }) => {
    const entry = pathname === location.pathname && document.getElementById(new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "");
    return entry && entry.parentElement === entries && !showAll.checked ? entry : undefined;
  };
  /** @param {number} step From the open block's name, in the table as it stands. */
  const neighbour = (step) => {
    const links = names();
    const at = links.findIndex((link) => entryAt(link) === open);
    return open && at >= 0 ? links[at + step] : undefined;
  };

  const follow = () => {
    showAll.checked = new URLSearchParams(location.search).has("all");
    list.classList.toggle("with-all", showAll.checked);
    const [entry, left] = [entryAt(location), neighbour(0)];
    const [isNew, hadFocus] = [entry !== open, pane.contains(document.activeElement)];
    open = entry;
    list.querySelector(".chosen")?.classList.remove("chosen");
    if (!entry) {
      pane.close();
      return hadFocus ? left?.focus() : undefined;
    }
    const row = neighbour(0)?.closest("tr");
    row?.classList.add("chosen");
    const { top = 0, bottom = 0 } = row?.getBoundingClientRect() ?? {};
    row?.scrollIntoView({ block: bottom < 0 || top > innerHeight + 100 ? "center" : "nearest", inline: "start" });
    [previous.ariaDisabled, next.ariaDisabled] = [-1, 1].map((step) => String(!neighbour(step)));
    if (!isNew) return;
    const copy = /** @type {HTMLElement} */ (entry.cloneNode(true));
    for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
    copy.hidden = false;
    content.replaceChildren(copy);
    content.scrollTop = 0;
    pane.ariaLabel = copy.querySelector("h2")?.textContent ?? "";
    if (!pane.open) pane[hasRoomBeside.matches ? "show" : "showModal"]();
    else if (!hadFocus) content.focus();
  };

  /** @param {HTMLAnchorElement | undefined} link */
  const choose = (link) => {
    if (!link) return;
    if (!entryAt(link)) return location.replace(link.href);
    history[history.state === OPENED ? "replaceState" : "pushState"](OPENED, "", link.hash);
    follow();
  };
  const leave = () => {
    history.replaceState(history.state, "", location.pathname + location.search);
    follow();
  };

  list.before(element("label", { class: "show-all" }, showAll, " ", say("stat_block.show_all")));
  list.after(pane);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (event.target === pane) leave();
    if (!link || !entryAt(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(link);
  });
  previous.addEventListener("click", () => choose(neighbour(-1)));
  next.addEventListener("click", () => choose(neighbour(1)));
  close.addEventListener("click", leave);
  pane.addEventListener("close", () => open && !pane.open && leave());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && open && !document.querySelector(":modal") && leave());
  const startOf = (/** @type {Element} */ part) => (Site.isRightToLeft ? -part.getBoundingClientRect().right : part.getBoundingClientRect().left);
  // What has the focus must not lie under it.
  document.addEventListener("focusin", ({ target }) => {
    const isBehind = target instanceof Element && target.matches("main :focus-visible") && !pane.contains(target);
    if (open && pane.open && isBehind && startOf(target) > startOf(pane)) leave();
  });
  showAll.addEventListener("change", () => {
    const address = Object.assign(new URL(location.href), { hash: "" });
    if (showAll.checked) address.searchParams.set("all", "yes");
    else address.searchParams.delete("all");
    history.replaceState(null, "", address);
    follow();
  });
  addEventListener("popstate", follow);
  document.addEventListener("listed", follow);
  follow();
})();
