// The page: which character is open, and the buttons that open, save, share and print it.

class Workbench {
  constructor() {
    this.key = "";
    this.editor = new Editor(MODEL, MODEL.rules.characters, {}, () => {});
    /** @type {DataMap | null} A character that the browser would not keep. */
    this.unkept = null;
    this.file = /** @type {HTMLInputElement} */ (Workbench.part("file"));
    const actions = {
      characters: () => new Roster(this).show(),
      open: () => this.file.click(),
      save: () => this.save(),
      share: () => this.share(),
      print: () => new Paper(this.editor).prepare().then(() => print()),
    };
    for (const [name, action] of Object.entries(actions)) Workbench.part(name).addEventListener("click", action);
    this.file.addEventListener("change", () => this.openFile());
    addEventListener("hashchange", () => this.openLink());
    addEventListener("beforeprint", () => Dom.fill(Workbench.part("paper"), new Paper(this.editor).draw()));
    addEventListener("beforeunload", (event) => this.unkept && event.preventDefault());
    addEventListener("storage", ({ key }) => this.followOtherTab(key));
    const last = Shelf.lastOpen();
    if (last) this.openKept(last);
    else this.open({});
    this.openLink();
    Workbench.part("tools").hidden = false;
  }

  /** @param {string} name */
  static part(name) {
    return /** @type {HTMLElement} */ (document.getElementById(`builder-${name}`));
  }

  /** @type {(level: string, ...message: Child[]) => void} */
  say(level, ...message) {
    const dismiss = Dom.cross("Dismiss", () => this.say(""));
    Dom.fill(Workbench.part("message"), level && Dom.make("div", { class: `message is-${level}` }, Dom.make("div", {}, message), dismiss));
  }

  data() {
    return new Tidy(this.editor.root.get()).data;
  }

  /** @type {(data: DataMap, key?: string) => void} */
  open(data, key = Shelf.keyFor(data)) {
    const editor = new Editor(MODEL, MODEL.rules.characters, data, () => this.keep());
    const summary = new Summary(editor);
    editor.derived = (...what) => Explain.button(editor, ...what);
    const values = summary.draw();
    Dom.fill(editor.element, new CharacterForm(editor).draw(), values, summary.bar(values));
    editor.element.classList.add("bench");
    editor.watch(values, () => new Paper(editor).prepare());
    editor.refresh();
    [this.editor, this.key, this.unkept] = [editor, key, null];
    Shelf.setOpen(key);
    Dom.fill(Workbench.part("bench"), editor.element);
    this.say("");
    const starters = Reader.keys(data).length === 0 ? GAME.starters.slice(0, 6) : [];
    const offer = (/** @type {DataMap} */ starter) => Dom.button(Workbench.nameOf(starter), () => this.begin(starter));
    Dom.fill(Workbench.part("starters"), starters.length > 0 && [Dom.make("span", {}, "Fill in the blanks, or start from"), ...starters.map(offer)]);
  }

  /** @param {Data} data */
  static nameOf(data) {
    return Reader.text(data, "name") || "Unnamed character";
  }

  /** @param {Kept} kept */
  openKept(kept) {
    const { data, strays } = new Tidy(kept.data);
    if (strays.length === 0) return this.open(data, kept.key);
    // What no longer fits stays in the old copy.
    this.open(data);
    Shelf.keep(this.key, data);
    this.say("warning", `The rules have changed, and no longer have ${Transfer.quoteSome(strays)}. This copy goes without.`);
  }

  /** @param {string | null} key What changed in the browser's storage. */
  followOtherTab(key) {
    const changed = key === this.key && !this.unkept && Shelf.all().find((kept) => kept.key === key);
    if (!changed) return;
    // A panel would go on editing the character as it was.
    for (const panel of document.querySelectorAll("dialog")) panel.close();
    this.openKept(changed);
  }

  /** Whether the open character is safe, or the player lets it go. */
  mayLeave() {
    return !this.unkept || confirm(`${Workbench.nameOf(this.unkept)} is not saved. Open another character anyway?`);
  }

  /** @type {(data: DataMap) => boolean} Opens it beside the others, unless it is one of them. */
  begin(data) {
    if (!this.mayLeave()) return false;
    const tidy = new Tidy(data).data;
    this.open(tidy);
    if (Reader.keys(tidy).length > 0) Shelf.keep(this.key, tidy);
    Workbench.part("characters").focus({ preventScroll: true });
    return true;
  }

  keep() {
    const wasKept = !this.unkept;
    this.unkept = Shelf.keep(this.key, this.data()) ? null : this.data();
    if (this.unkept && wasKept) this.say("warning", "This browser will not keep your work. ", Dom.button("Save a file", () => this.save()));
  }

  /** @type {(source: string, read: () => DataMap | Promise<DataMap>) => Promise<void>} */
  async receive(source, read) {
    try {
      const data = await read();
      if (!this.begin(data)) return;
      const hasOthers = Shelf.all().some(({ key }) => key !== this.key);
      this.say("ready", `Opened ${Workbench.nameOf(data)}.`, hasOthers && " Your other characters are under Characters.");
    } catch (problem) {
      if (!(problem instanceof Unreadable)) throw problem;
      this.say("error", `${source} cannot be opened: ${problem.message}. Your work is unchanged.`);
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
    this.receive("This link", () => Transfer.fromLink(hash));
  }

  save() {
    const file = Transfer.toFile(this.data());
    const href = URL.createObjectURL(file);
    Dom.make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.unkept = null;
    const { level, text } = Summary.verdict(this.editor.problems);
    if (level === "ready" || level === "warning") this.say("ready", `Saved ${file.name}.`);
    else this.say("warning", `Saved ${file.name}, with ${text}. You can open it here, but it makes no PDF sheet until that is done.`);
  }

  async share() {
    const link = Dom.make("input", { type: "text", readonly: true, "aria-label": "Link", value: Transfer.toLink(this.data()) });
    const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    this.say("ready", `${copied ? "Copied." : "Copy this link."} It holds the whole character, as it is now.`, link);
    link.select();
  }
}

addEventListener("DOMContentLoaded", () => new Workbench());
