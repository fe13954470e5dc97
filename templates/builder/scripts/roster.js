// The panel that lists the characters that this browser keeps, and the game's own.

class Roster {
  /** The reader's own variety of the page's language, where the browser has one. */
  static locale() {
    const { lang } = document.documentElement;
    const own = navigator.languages.find((tag) => tag.split("-")[0] === lang.split("-")[0]);
    return own ?? Shelf.attempt(() => Intl.getCanonicalLocales(lang));
  }

  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.body = Dom.make("div", { class: "roster" });
  }

  /** @returns {Child[]} What a blank character could be instead. */
  offers() {
    const starters = GAME.starters.slice(0, 6).map((data) => Dom.button(Workbench.nameOf(data), () => this.bench.begin({ data })));
    const mayBeAstray = Shelf.all().length === 0 && Shelf.others().length > 0;
    const search = mayBeAstray && Dom.button(say("builder.one_astray"), () => this.show());
    return [(starters.length > 0 || search) && Dom.make("span", {}, say("builder.start_from")), ...starters, search];
  }

  /** @type {(text: string, action: () => unknown, attributes?: Record<string, string>) => HTMLElement} It closes the panel. */
  button(text, action, attributes) {
    const act = () => {
      this.body.closest("dialog")?.close();
      action();
    };
    return Dom.button(text, act, attributes);
  }

  /** @type {(data: Data, note: string, open: () => unknown, extra?: Child) => HTMLElement} */
  card(data, note, open, extra) {
    const name = this.button(Workbench.nameOf(data), open, { class: "option" });
    return Dom.make("li", {}, name, Dom.make("div", { class: "about" }, note), extra);
  }

  /** @param {Kept} kept */
  own(kept) {
    const { bench } = this;
    const isOpen = kept.key === bench.key;
    const remove = this.button("×", () => this.remove(kept), { class: "remove", "aria-label": say("builder.delete", { name: Workbench.nameOf(kept.data) }) });
    const time = new Date(kept.time).toLocaleString(Roster.locale(), { dateStyle: "medium", timeStyle: "short" });
    const notes = [isOpen ? say("builder.open_now") : say("builder.changed", { time }), kept.isSaved ? say("builder.in_a_file") : say("builder.only_here")];
    return this.card(kept.data, notes.join(" "), () => !isOpen && bench.mayLeave() && bench.openKept(kept), remove);
  }

  /** @param {Kept} kept */
  remove(kept) {
    const { bench } = this;
    const restore = () => {
      Shelf.keep(kept.key, kept);
      if (bench.mayLeave()) bench.openKept(kept);
    };
    Shelf.remove(kept.key);
    if (kept.key === bench.key) bench.open({ data: {} });
    bench.tell("ready", say("builder.deleted", { name: Workbench.nameOf(kept.data) }), " ", Dom.button(say("builder.restore"), restore));
  }

  show() {
    const { bench } = this;
    /** @type {(title: string, cards: HTMLElement[]) => Child[]} */
    const group = (title, cards) => (cards.length > 0 ? [Dom.make("h3", {}, title), Dom.make("ul", { class: "options" }, cards)] : []);
    const own = Shelf.all().map((kept) => this.own(kept));
    const starters = GAME.starters.map((data) => this.card(data, Reader.text(data, "description"), () => bench.begin({ data })));
    const blank = this.button(say("builder.new", GAME.named), () => bench.begin({ data: {} }));
    const others = Shelf.others().map((kept) => this.card(kept.data, say("builder.made_for", { title: kept.title }), () => bench.begin(kept)));
    const warning = say("builder.kept_here");
    const yours = group(say("builder.kept"), own);
    Dom.fill(this.body, blank, yours, Dom.make("p", { class: "hint" }, warning), group(say("builder.ready_made"), starters), group(say("builder.astray"), others));
    Dom.dialog(MODEL.rules.characters.title, this.body);
  }
}
