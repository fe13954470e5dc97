// The open character: its two views, its changes, and keeping it.

class Workbench {
  constructor() {
    this.key = "";
    this.editor = new Editor(MODEL, MODEL.rules.characters, {}, () => {});
    this.timeline = new Timeline({ data: {}, marks: {}, step: 0 });
    /** @type {FileComment[]} */
    this.comments = [];
    /** @type {Marks} */
    this.marks = {};
    this.tray = new Tray(this);
    this.step = 0;
    this.isPlaying = false;
    this.isSaved = false;
    /** Whether it has changes that the browser would not keep. */
    this.isAtRisk = false;
    /** @type {{of?: Problem[], now: Chore[], opened: string[]}} `opened` are the paths of those that a change brought. */
    this.todo = { now: [], opened: [] };
    /** @type {Guide | undefined} */
    this.guide = undefined;
    /** @type {Dock | undefined} */
    this.dock = undefined;
    MODEL.details.subject = () => this.editor.record;
  }

  /** @param {string} name */
  static part(name) {
    return /** @type {HTMLElement} */ (document.getElementById(`builder-${name}`));
  }

  /** @param {Data} data */
  static nameOf(data) {
    return Reader.text(data, "name") || say("builder.unnamed", GAME.named);
  }

  /** @param {string[]} doubts */
  static listed(doubts) {
    const more = doubts.length > 5 ? [say("builder.and_more", { count: doubts.length - 5 })] : [];
    return [...doubts.slice(0, 5).map((doubt) => `${doubt}.`), ...more].join(" ");
  }

  /** @type {(level: string, ...message: Child[]) => void} */
  tell(level, ...message) {
    const dismiss = Dom.cross(say("builder.dismiss"), () => this.tell(""));
    Dom.fill(Workbench.part("message"), level && Dom.make("div", { class: `message is-${level}` }, Dom.make("div", {}, message), dismiss));
  }

  /** @type {(held: Held, key?: string) => string[]} With no key, beside the others unless it is one of them. Gives the doubts. */
  open(held, key) {
    const { data, doubts } = Leftovers.tidy(held.data);
    const twin = key ? undefined : Shelf.twin({ ...held, data });
    const { comments = [], marks = {}, log = [], isPlaying = false } = twin ?? held;
    if (key !== this.key) [this.step, this.isPlaying] = [0, isPlaying];
    [this.key, this.comments, this.marks, this.tray.log] = [key ?? twin?.key ?? Shelf.newKey(), comments, marks, log];
    [this.isAtRisk, this.isSaved, this.todo] = [false, Boolean(held.isSaved), { now: [], opened: [] }];
    this.timeline = new Timeline({ data, marks, step: this.step });
    this.draw(data);
    Shelf.setOpen(this.key);
    this.tell("");
    Dom.fill(Workbench.part("starters"), Reader.keys(data).length === 0 && new Roster(this).offers());
    return doubts;
  }

  /** @param {Kept} kept */
  openKept(kept) {
    const doubts = this.open(kept, kept.key);
    if (doubts.length > 0) this.tell("warning", Workbench.listed(doubts));
  }

  /** @type {(held: Held) => string[] | null} Opens and keeps it, unless the player stays. Gives the doubts. */
  begin(held) {
    if (!this.mayLeave()) return null;
    const doubts = this.open(held);
    if (Reader.keys(held.data).length > 0) this.keep();
    Workbench.part("characters").focus({ preventScroll: true });
    return doubts;
  }

  /** Whether the open character is safe, or the player lets it go. */
  mayLeave() {
    return !this.isAtRisk || confirm(say("builder.leave", { name: Workbench.nameOf(this.editor.tidied) }));
  }

  /** Draws the view afresh, as is needed after a change that its controls did not make. */
  draw(data = this.editor.root.get()) {
    // A panel would go on editing the character as it was.
    for (const panel of document.querySelectorAll("dialog")) panel.close();
    const editor = (this.editor = new Editor(MODEL, MODEL.rules.characters, data, (cell) => this.changed(cell)));
    editor.derived = (...what) => Explain.button(editor, ...what);
    this.guide = this.isPlaying ? undefined : new Guide(this);
    this.dock = new Dock(this);
    Dom.fill(editor.element, this.guide?.element ?? new Play(this).draw(), this.dock.element);
    editor.refresh();
    Dom.keepingFocus(Workbench.part("bench"), () => Dom.fill(Workbench.part("bench"), editor.element));
    this.guide?.show(this.step);
  }

  /** @param {string} message Of such a change. */
  redraw(message) {
    this.draw();
    this.changed();
    if (!this.isAtRisk) this.tell("ready", message);
    this.dock?.undo.focus({ preventScroll: true });
  }

  /** @param {boolean} isPlaying */
  turn(isPlaying) {
    this.isPlaying = isPlaying;
    this.endOffers();
    this.draw();
    scrollTo(0, 0);
    if (document.activeElement === document.body) Workbench.part("bench").querySelector("h2")?.focus({ preventScroll: true });
    if (Shelf.all().some(({ key }) => key === this.key)) this.keep();
  }

  /** Not at the first change, which would move the page under the player's hand. */
  endOffers() {
    if (Reader.keys(this.editor.tidied).length > 0) Dom.fill(Workbench.part("starters"));
  }

  /** @param {Chore} chore */
  visit(chore) {
    const isSpent = this.editor.kind.fields.some(({ name, spends }) => spends && name === chore.path[0]);
    if (this.isPlaying !== isSpent) this.turn(isSpent);
    this.guide?.visit(chore);
  }

  /** @param {number} by -1 undoes, and 1 redoes. */
  travel(by) {
    if (!this.timeline.has(by)) return;
    const { data, marks, step } = this.timeline.travel(by);
    [this.marks, this.step, this.isSaved] = [marks, step, false];
    this.draw(data);
    this.keep();
  }

  /** @type {(place: string, text: string) => void} */
  mark(place, text) {
    this.marks = Object.fromEntries([...Object.entries(this.marks), [place, text]].filter(([key, kept]) => key !== place || (kept === text && text !== "")));
    this.changed();
  }

  /** @param {Cell} [cell] */
  changed(cell) {
    this.timeline.add({ data: this.editor.root.get(), marks: this.marks, step: this.step });
    // The room that a change leaves in its own field, and the blanks of a new row, are in plain view.
    const isOwn = (/** @type {string} */ path) => cell && (`${path}.`.startsWith(`${cell.path}.`) || cell.path.startsWith(`${path}.`));
    this.todo.opened = this.todo.opened.filter((path) => !isOwn(path));
    this.isSaved = false;
    this.keep();
  }

  /** @returns {Chore[]} For the character as it was last read. */
  chores() {
    const { editor, todo } = this;
    if (todo.of === editor.problems) return todo.now;
    const now = Steps.chores(editor);
    const size = (/** @type {Chore} */ { level, room }) => (level === "missing" ? 0.5 : (room ?? 0));
    const before = new Map(todo.now.map((chore) => [chore.path.join("."), chore.level === "missing" ? Infinity : size(chore)]));
    const grown = now.filter((chore) => todo.of && size(chore) > (before.get(chore.path.join(".")) ?? 0)).map(({ path }) => path.join("."));
    this.todo = { of: editor.problems, now, opened: [...new Set([...grown, ...todo.opened])] };
    return now;
  }

  /** @returns {Chore[]} The choices that changes have opened, and that are not yet made. */
  opened() {
    const chores = this.chores().filter(({ level }) => level === "missing" || level === "open");
    this.todo.opened = this.todo.opened.filter((opened) => chores.some(({ path }) => path.join(".") === opened));
    return this.todo.opened.flatMap((opened) => chores.filter(({ path }) => path.join(".") === opened));
  }

  /** @returns {Held & {data: DataMap}} */
  held() {
    const { comments, marks, isPlaying, isSaved } = this;
    return { data: this.editor.tidied, comments, marks, log: this.tray.log, isPlaying, isSaved };
  }

  keep() {
    const wasAtRisk = this.isAtRisk;
    this.isAtRisk = !Shelf.keep(this.key, this.held()) && !this.isSaved;
    if (this.isAtRisk && !wasAtRisk) this.tell("warning", say("builder.unkept"), " ", this.saver());
    for (const part of this.editor.element.querySelectorAll(".dock, .custody-frame")) this.editor.update(part);
  }

  saver() {
    return Dom.button(say("builder.save_a_file"), () => Workbench.part("save").click());
  }

  /** Says so while no file holds the character. */
  custody() {
    const words = say("builder.custody", GAME.named);
    const note = Dom.make("p", { class: "custody" }, Dom.make("span", {}, words), this.saver());
    return Dom.make("div", { class: "custody-frame" }, this.editor.watch(note, () => (note.hidden = this.isSaved || Reader.keys(this.editor.tidied).length === 0)));
  }
}
