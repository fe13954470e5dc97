// The page's own buttons, which open, save, share and print a character, and what the browser tells it.

class BuilderPage {
  constructor() {
    const bench = (this.bench = new Workbench());
    this.file = /** @type {HTMLInputElement} */ (Workbench.part("file"));
    // A game's own page.html may list types, and a phone greys out each file of a type that it does not know, as YAML is.
    this.file.removeAttribute("accept");
    const actions = {
      characters: () => new Roster(bench).show(),
      open: () => this.file.click(),
      save: () => this.save(),
      share: () => this.share(),
      print: () => print(),
    };
    for (const [name, action] of Object.entries(actions)) Workbench.part(name).addEventListener("click", action);
    this.file.addEventListener("change", () => this.openFile());
    addEventListener("hashchange", () => this.openLink());
    addEventListener("beforeprint", () => Dom.fill(Workbench.part("paper"), new Sheet(bench).paper()));
    addEventListener("beforeunload", (event) => bench.isAtRisk && event.preventDefault());
    addEventListener("storage", ({ key }) => this.followOtherTab(key));
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))) {
      link.addEventListener("click", () => this.carryTo(link));
    }
    addEventListener("keydown", (event) => this.press(event));
    const [last, step] = [Shelf.lastOpen(), history.state?.step];
    if (last) bench.openKept(last);
    else bench.open({ data: {} });
    if (last && step) bench.guide?.show(step);
    this.openLink();
    Workbench.part("tools").hidden = false;
    // Without it the builder still works, but only with the network on. A page on disk needs none.
    if (location.protocol !== "file:") Shelf.attempt(() => navigator.serviceWorker.register(Site.root + GAME.worker).catch(() => {}));
  }

  /** @param {KeyboardEvent} event A box that is being typed in has its own undo. */
  press(event) {
    const by = { z: event.shiftKey ? 1 : -1, y: 1 }[Site.keyOf(event)];
    const isBusy = document.activeElement?.matches("textarea, input[type=text], dialog *");
    if (!by || !(event.ctrlKey || event.metaKey) || event.altKey || isBusy) return;
    event.preventDefault();
    this.bench.travel(by);
  }

  /** @param {HTMLAnchorElement} link To the builder in another language, which is to open this character. */
  carryTo(link) {
    const { bench } = this;
    Shelf.setOpen(bench.key, link.pathname);
    // A browser may give each page on disk a storage of its own.
    const isKept = !bench.isAtRisk && location.protocol !== "file:";
    link.hash = isKept || Reader.keys(bench.editor.tidied).length === 0 ? "" : new URL(Transfer.toLink(bench.editor.tidied)).hash;
  }

  /** @param {string | null} key What changed in the browser's storage. */
  followOtherTab(key) {
    const { bench } = this;
    const changed = key === bench.key && !bench.isAtRisk && Shelf.all().find((kept) => kept.key === key);
    if (changed) bench.openKept(changed);
  }

  /** @type {(source: string, read: () => Received | Promise<Received>) => Promise<void>} */
  async receive(source, read) {
    const { bench } = this;
    try {
      const received = await read();
      const found = bench.begin(received);
      if (!found || bench.isAtRisk) return;
      const doubts = [...(received.doubts ?? []), ...found];
      const opened = say("builder.opened", { name: Workbench.nameOf(bench.editor.tidied) });
      const others = Shelf.all().some(({ key }) => key !== bench.key) && say("builder.others_kept", { button: MODEL.rules.characters.title });
      bench.tell(doubts.length > 0 ? "warning" : "ready", [opened, Workbench.listed(doubts), others].filter(Boolean).join(" "));
    } catch (problem) {
      if (!(problem instanceof Unreadable)) throw problem;
      bench.tell("error", say("builder.unopened", { source, reason: problem.message }));
    }
  }

  async openFile() {
    const file = this.file.files?.[0];
    if (file) await this.receive(file.name, () => Transfer.fromFile(file));
    this.file.value = "";
  }

  openLink() {
    const { hash } = location;
    if (!hash.startsWith(Transfer.LINK)) return;
    // Else a reload would bring back the character as it was shared.
    history.replaceState(null, "", location.href.split("#")[0]);
    if (Transfer.toLink(this.bench.editor.tidied).endsWith(hash) && location.protocol === "file:") return;
    this.receive(say("builder.this_link"), () => Transfer.fromLink(hash));
  }

  save() {
    const { bench } = this;
    const file = Transfer.toFile(bench.held());
    const href = URL.createObjectURL(file);
    Dom.make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    bench.isSaved = true;
    bench.keep();
    const { level, text } = Steps.verdict(bench.editor.problems);
    if (level === "ready" || level === "warning") bench.tell("ready", say("builder.saved", { file: file.name }));
    else bench.tell("warning", say("builder.saved_unfinished", { file: file.name, left: text }));
  }

  async share() {
    const value = Transfer.toLink(this.bench.editor.tidied);
    const link = Dom.make("input", { type: "text", readonly: true, "aria-label": say("builder.link"), value });
    const copied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
    const lead = copied ? say("builder.copied") : say("builder.copy_this");
    this.bench.tell("ready", `${lead} ${say("builder.link_holds", GAME.named)}`, link);
    link.select();
  }
}

addEventListener("DOMContentLoaded", () => new BuilderPage());
