// The bar that stays in view: the pinned values, what needs doing, the two views, and undo and redo.

class Dock {
  /** Where the author pins none. */
  static USUAL_PINS = 4;
  /** A pinned map with no more entries shows each. */
  static MOST_ENTRIES = 8;

  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.editor = bench.editor;
    this.note = Dom.make("div", { class: "dock-note" });
    this.rolled = Dom.make("div", { class: "dock-roll", role: "status" });
    const { timeline } = bench;
    this.undo = this.tool(say("builder.undo"), "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3", () => bench.travel(-1), () => timeline.has(-1));
    const redo = this.tool(say("builder.redo"), "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3", () => bench.travel(1), () => timeline.has(1));
    const dice = bench.isPlaying && this.tool(say("builder.dice"), "M12 2 3 7v10l9 5 9-5V7zM12 7l-5 9h10zM12 2v5M3 17l4-1M21 17l-4-1", () => bench.tray.show(), () => true);
    const view = (/** @type {string} */ label, /** @type {boolean} */ isPlay) =>
      Dom.button(label, () => bench.turn(isPlay), { class: false, "aria-pressed": String(isPlay === bench.isPlaying), "data-key": `view ${isPlay}` });
    const views = Dom.make("div", { class: "switch" }, view(say("builder.build"), false), view(say("builder.play"), true));
    const tools = Dom.make("div", { class: "dock-tools" }, views, this.verdict(), dice, this.undo, redo);
    this.editor.watch(this.note, () => this.advise());
    this.element = Dom.make("section", { class: "dock", "aria-label": say("builder.dock") }, this.rolled, this.note, this.pins(), tools);
  }

  /** @type {(label: string, outline: string, act: () => void, isPossible: () => boolean) => HTMLElement} It keeps the focus when it has nothing to do. */
  tool(label, outline, act, isPossible) {
    const button = Dom.button(Dom.icon(outline), () => isPossible() && act(), { class: "dock-tool", "aria-label": label, title: label, "data-key": label });
    return this.editor.watch(button, () => (button.ariaDisabled = String(!isPossible())));
  }

  verdict() {
    const words = Dom.make("span", { "aria-live": "polite" });
    const button = Dom.button(words, () => this.bench.visit({ level: "open", path: [], text: "", brief: "" }));
    return this.editor.watch(button, () => {
      const { level, text } = Steps.verdict(this.editor.problems);
      button.className = `verdict is-${level}`;
      if (words.textContent !== text) words.textContent = text;
    });
  }

  /** Names the first broken rule, or else what the last change opened. */
  advise() {
    const { bench } = this;
    const broken = this.editor.problems.find(({ level }) => level === "error");
    const [opened] = bench.opened();
    const chore = broken ?? opened;
    const text = broken ? Dom.capitalize(broken.text) : opened ? say("builder.now_open", { choice: opened.input ?? opened.text }) : "";
    if (this.note.textContent !== text) Dom.fill(this.note, chore && Dom.button(text, () => bench.visit(chore), { class: `jump is-${broken ? "error" : "open"}` }));
  }

  /** @type {(slot: number, keys: Value[]) => Node} In play, a value that is spent shows what is left of it too. */
  pin(slot, keys) {
    const { editor } = this;
    const left = Dom.make("b");
    editor.watch(left, () => {
      const meter = this.bench.isPlaying && new Meters(editor).spending({ record: editor.record, slot, keys, value: null });
      left.textContent = meter ? `${MODEL.print(meter.pool.left, { label: "" })} /` : "";
    });
    return Dom.make("span", { dir: "ltr" }, left, editor.derived(() => editor.record, editor.kind, slot, () => keys));
  }

  pins() {
    const { editor } = this;
    const slots = GAME.pinned.length > 0 ? GAME.pinned : Summary.slots(Summary.isFigure).slice(0, Dock.USUAL_PINS);
    const box = Dom.make("div", { class: "pins" });
    let drawn = "";
    return editor.watch(box, () => {
      const pins = slots.flatMap((slot) => {
        const value = Editor.read(editor.record, slot, []);
        const isSpread = value instanceof Mapping && value.keys.length <= Dock.MOST_ENTRIES;
        return isSpread ? value.keys.map((key) => ({ slot, keys: [key], label: Dom.caption(key, Readable.keys(MODEL.look(editor.kind, slot).type)) })) : [{ slot, keys: [], label: Dom.heading(MODEL.look(editor.kind, slot)) }];
      });
      const mark = pins.map(({ keys }) => Values.hash(keys)).join();
      if (drawn === mark) return;
      drawn = mark;
      Dom.fill(box, Dom.pairs(false, pins.map(({ slot, keys, label }) => [label, this.pin(slot, keys)])));
      editor.update(box);
    });
  }
}
