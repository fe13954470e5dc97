// Shows a record's card while a link to it is hovered over or focused.
{
  const { element } = Site;
  const [MOST_FACTS, LONGEST_VALUE, LONGEST_TEXT] = [10, 160, 420];
  const [OPENING_MS, CLOSING_MS, GAP] = [250, 200, 8];
  const card = element("div", { class: "card", id: "page:card", role: "tooltip", hidden: "" });
  /** The link whose card is shown, or on its way. @type {HTMLAnchorElement | null} */
  let wanted = null;
  let timer = 0;

  /** @param {string} text @param {number} length */
  const shortened = (text, length) => (text.length > length ? `${text.slice(0, length).replace(/[\s,;]+\S*$/, "")}…` : text);

  /** @param {RecordShard} shard @param {SiteRecord} record */
  const contents = (shard, [id, name, aliases, values, description]) => {
    const facts = Site.facts(shard, values).slice(0, MOST_FACTS);
    const fact = (/** @type {string[]} */ [label, value]) =>
      element("div", {}, element("dt", {}, label), " ", element("dd", {}, shortened(value, LONGEST_VALUE)));
    return [
      element("p", { class: "label" }, shard.kind),
      element("p", { class: "card-name" }, name || say("book.numbered", { number: id })),
      ...(aliases ? [element("p", { class: "aliases" }, say("card.aliases", { aliases }))] : []),
      ...(facts.length ? [element("dl", { class: "facts" }, ...facts.map(fact))] : []),
      ...(description ? [element("p", {}, shortened(description, LONGEST_TEXT))] : []),
    ];
  };

  /** @param {HTMLAnchorElement} link The left and right of the column of a table or a list that it stands in. */
  const columnOf = (link) => {
    const cell = link.closest("td, th");
    if (cell) return cell.getBoundingClientRect();
    const edge = Site.isRightToLeft ? "right" : "left";
    const start = link.getBoundingClientRect()[edge];
    const peers = [...(link.closest("ul, ol, dl")?.querySelectorAll("a.record") ?? [])].map((peer) => peer.getBoundingClientRect());
    const column = peers.filter((peer) => Math.abs(peer[edge] - start) < GAP);
    return column.length > 1 ? { left: Math.min(...column.map(({ left }) => left)), right: Math.max(...column.map(({ right }) => right)) } : undefined;
  };

  /** Beside a column of names, so that they stay clear. Otherwise below the link if there is room, else above it. */
  const place = () => {
    if (!wanted || card.hidden) return;
    const link = wanted.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const column = columnOf(wanted);
    const sides = column ? [column.right + GAP, column.left - GAP - card.offsetWidth] : [];
    const side = (Site.isRightToLeft ? sides.reverse() : sides).find((left) => left >= GAP && left + card.offsetWidth + GAP <= clientWidth);
    card.classList.toggle("in-the-way", Boolean(column) && side === undefined);
    if (side !== undefined) {
      card.style.left = `${side}px`;
      card.style.top = `${Math.max(GAP, Math.min(link.top - GAP, clientHeight - card.offsetHeight - GAP))}px`;
      return;
    }
    const fitsBelow = link.bottom + GAP + card.offsetHeight <= clientHeight || link.top < clientHeight / 2;
    const aligned = Site.isRightToLeft ? link.right - card.offsetWidth : link.left;
    card.style.left = `${Math.max(GAP, Math.min(aligned, clientWidth - card.offsetWidth - GAP))}px`;
    card.style.top = `${fitsBelow ? link.bottom + GAP : Math.max(GAP, link.top - GAP - card.offsetHeight)}px`;
  };

  const hide = () => {
    clearTimeout(timer);
    wanted?.removeAttribute("aria-describedby");
    wanted = null;
    card.hidden = true;
  };

  /** @param {HTMLAnchorElement} link */
  const show = async (link) => {
    hide();
    wanted = link;
    // Some hosts drop `.html` from the page's own address.
    const page = link.pathname.split("/").pop()?.replace(/\.html$/, "");
    /** Without its card, the link still works. @type {RecordShard | undefined} */
    const shard = await Site.load(`site/index/reference/${page}.js`).catch(() => undefined);
    const record = shard?.records.find(([id]) => id === decodeURIComponent(link.hash.slice(1)));
    if (wanted !== link || !shard || !record) return;
    card.replaceChildren(...contents(shard, record));
    (link.closest("dialog") ?? document.querySelector("main"))?.append(card);
    card.hidden = false;
    link.setAttribute("aria-describedby", card.id);
    place();
  };

  /** @param {EventTarget | null} target */
  const linkAt = (target) => {
    const link = target instanceof Element ? target.closest("a.record") : null;
    // Its card would cover the stat block that is open beside it.
    return link instanceof HTMLAnchorElement && !link.closest(".long-list:has(+ .pane[open])") ? link : null;
  };

  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType === "touch") return;
    const link = linkAt(target);
    clearTimeout(timer);
    if (link && link !== wanted) {
      hide();
      timer = setTimeout(() => show(link), OPENING_MS);
    }
    // The pointer may cross to the card and rest on it.
    const isHeld = link || (target instanceof Node && card.contains(target)) || wanted?.matches(":focus-visible");
    if (!isHeld) timer = setTimeout(hide, CLOSING_MS);
  });
  document.addEventListener("focusin", ({ target }) => {
    const link = linkAt(target);
    if (link?.matches(":focus-visible")) show(link);
  });
  document.addEventListener("focusout", ({ target }) => target === wanted && hide());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  document.addEventListener("click", ({ target }) => linkAt(target) && hide());
  document.addEventListener("scroll", place, { capture: true, passive: true });
}
