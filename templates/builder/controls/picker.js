// A panel to choose from. It offers what is legal, keeps the rest a tap away, and tells what each would change.

/**
 * @typedef {object} PickerTask
 * @property {string} title
 * @property {Value[]} options
 * @property {Type} type That of each option.
 * @property {(option: Value) => boolean} isChosen
 * @property {(option: Value) => void} choose
 * @property {() => string} [tally] If given, the panel stays open for further choices, and shows this.
 * @property {() => (string | undefined)[]} [refusals] Why each option is not legal.
 * @property {{editor: Editor, cell: Cell, after: (option: Value) => Data}} [trial] What `choose` would make of a cell.
 */

class Picker {
  /** How many options are listed before "Show more". */
  static BATCH = 30;

  /**
   * @param {Model} model
   * @param {PickerTask} task
   */
  constructor(model, task) {
    this.model = model;
    this.task = task;
    this.shown = Picker.BATCH;
    this.showsRefused = false;
    this.refusals = task.refusals?.() ?? [];
    /** @type {Preview | undefined} */
    this.preview = undefined;
    /** @type {Map<number, {element: HTMLElement, update: () => void, foresee: () => void}>} By the option's place. */
    this.cards = new Map();
    /** @type {Set<number>} Those in view whose outlook is yet to be worked out. */
    this.waiting = new Set();
    this.finder = new Finder(model, task, () => this.restart());
    this.list = Dom.make("ul", { class: "options" });
    this.sides = Dom.make("div", { class: "switch" });
    this.status = Dom.make("p", { class: "tally", role: "status" });
    this.watcher = new IntersectionObserver((entries) => this.notice(entries), { root: this.list, rootMargin: "300px" });
    const { search, selects } = this.finder;
    this.dialog = Dom.dialog(task.title, Dom.make("div", { class: "panel-tools" }, search, selects, this.sides, this.status), this.list);
    this.dialog.classList.add("picker");
    this.dialog.addEventListener("keydown", (event) => this.press(event));
    this.dialog.addEventListener("close", () => this.watcher.disconnect());
    if (task.tally) Dom.fill(/** @type {Element} */ (this.dialog.querySelector("button")), say("builder.done"));
    this.draw();
    // On a phone the keyboard would cover the options.
    if (!matchMedia("(pointer: coarse)").matches) search.focus();
  }

  restart() {
    this.shown = Picker.BATCH;
    this.draw();
    this.list.scrollTop = 0;
  }

  /** @type {(isRefused: boolean, label: string) => HTMLElement} */
  side(isRefused, label) {
    const turn = () => {
      this.showsRefused = isRefused;
      this.restart();
    };
    return Dom.button(label, turn, { class: false, "aria-pressed": String(isRefused === this.showsRefused), "data-key": `side ${isRefused}` });
  }

  draw() {
    const { task, refusals } = this;
    const matches = this.finder.matches();
    // What is chosen stays among the offers even if it no longer fits, so that it can be given up.
    const offered = matches.filter((at) => !refusals[at] || task.isChosen(task.options[at]));
    const refused = matches.filter((at) => refusals[at]);
    const found = this.showsRefused ? refused : offered;
    const more = () => {
      this.shown += Picker.BATCH;
      this.draw();
      this.buttons()[this.shown - Picker.BATCH].focus();
    };
    const left = found.length - this.shown;
    const last = left > 0 && Dom.make("li", { class: "more" }, Dom.button(say("builder.show_more", { count: left }), more));
    const sides = [this.side(false, say("builder.offered", { count: offered.length })), this.side(true, say("builder.refused", { count: refused.length }))];
    Dom.keepingFocus(this.dialog, () => {
      Dom.fill(this.sides, (this.showsRefused || refusals.some(Boolean)) && sides);
      Dom.fill(this.list, found.slice(0, this.shown).map((at) => this.card(at)), last);
    });
    const unmatched = matches.length === 0 || this.showsRefused ? say("builder.no_match") : say("builder.none_available");
    const nothing = task.options.length === 0 ? say("builder.no_options") : unmatched;
    this.status.textContent = found.length === 0 ? nothing : (task.tally?.() ?? "");
  }

  /** @param {Value} option */
  choose(option) {
    if (!this.task.tally) this.dialog.close();
    this.task.choose(option);
    if (!this.task.tally) return;
    const { scrollTop } = this.list;
    [this.refusals, this.preview] = [this.task.refusals?.() ?? [], undefined];
    this.watcher.disconnect();
    for (const { element } of this.cards.values()) this.watcher.observe(element);
    this.draw();
    this.list.scrollTop = scrollTop;
  }

  /** @param {number} at */
  card(at) {
    const card = this.cards.get(at) ?? this.newCard(at);
    this.cards.set(at, card);
    card.update();
    return card.element;
  }

  /** @param {number} at */
  newCard(at) {
    const [{ task }, option] = [this, this.task.options[at]];
    const [reason, about, outlook] = ["reason", "about", "outlook"].map((name) => Dom.make("div", { class: name, id: Dom.newId() }));
    const described = [reason.id, about.id, outlook.id].join(" ");
    const button = Dom.button(Dom.caption(option, this.task.type), () => this.choose(option), { class: "option", "aria-describedby": described, "data-key": at });
    const unfold = () => (opener.ariaExpanded = String(element.classList.toggle("is-open")));
    const label = say("builder.read_all", { name: Dom.caption(option, this.task.type) });
    const opener = Dom.button(Dom.icon("m6 9 6 6 6-6"), unfold, { class: "opener", "aria-label": label, "aria-expanded": "false", hidden: true });
    const element = Dom.make("li", { "data-option": at }, button, opener, reason, about, outlook);
    const tell = (/** @type {Element} */ part, /** @type {Child[]} */ contents) => {
      Dom.fill(part, contents);
      opener.hidden = !about.hasChildNodes() && !outlook.hasChildNodes();
    };
    const update = () => {
      button.ariaPressed = String(task.isChosen(option));
      reason.textContent = Dom.capitalize(this.refusals[at] ?? "");
    };
    const foresee = () => {
      if (!task.trial || task.isChosen(option)) return tell(outlook, []);
      const { changes, problems } = (this.preview ??= new Preview(task.trial.editor)).of(task.trial.cell, task.trial.after(option));
      tell(outlook, Preview.draw({ changes, problems: this.refusals[at] ? [] : problems }));
    };
    this.model.details.load(option).then((details) => tell(about, DetailStore.draw(details)));
    this.watcher.observe(element);
    return { element, update, foresee };
  }

  /** @param {IntersectionObserverEntry[]} entries */
  notice(entries) {
    const wasIdle = this.waiting.size === 0;
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.watcher.unobserve(target);
      this.waiting.add(Number(target.getAttribute("data-option")));
    }
    if (wasIdle) this.foresee();
  }

  /** Each takes a reading of the whole character, so they are done in turns that leave room for typing. */
  foresee() {
    const end = performance.now() + 12;
    for (const at of this.waiting) {
      if (!this.dialog.open) return;
      if (performance.now() > end) return void setTimeout(() => this.foresee());
      this.waiting.delete(at);
      this.cards.get(at)?.foresee();
    }
  }

  buttons() {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.list.querySelectorAll(".option, .more button"))];
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { search } = this.finder;
    if (event.key === "Enter" && event.target === search && search.value !== "") {
      event.preventDefault();
      this.buttons()[0]?.click();
      search.select();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    const stops = [search, ...this.buttons()];
    stops[Math.max(stops.findIndex((stop) => stop === document.activeElement), 0) + step]?.focus();
  }
}
