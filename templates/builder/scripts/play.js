// The view to play from: what changes at the table, above the author's own sheet.

class Play {
  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.editor = bench.editor;
    this.hands = new Hands(bench);
  }

  /** @param {Field} field Gear and conditions are open lists, or one thing that may be put down. What has a count or a condition was settled in a step. */
  static changesInPlay({ type, count, counted, optional, when }) {
    if (when) return false;
    if (type.is === "list") return !count && !counted;
    return type.is === "map" ? type.of.is === "record" : type.is === "record" && Boolean(optional);
  }

  /** @returns {Child} A button for each, with what it holds. */
  belongings() {
    const { editor, hands } = this;
    const slots = MODEL.offered(editor.kind).filter((slot) => Play.changesInPlay(editor.kind.fields[slot]));
    const buttons = slots.map((slot) => {
      const [field, held] = [editor.kind.fields[slot], Dom.make("small")];
      const open = () => hands.edit(editor.place(editor.kind, slot, editor.root));
      const button = hands.button([Dom.make("b", {}, field.label), " ", held], `field ${field.name}`, open, { class: "belonging", "aria-haspopup": "dialog" });
      return editor.watch(button, () => (held.textContent = SheetWords.of(MODEL.rules, Editor.read(editor.record, slot, []), { type: field.type }) || say("value.none")));
    });
    return buttons.length > 0 && Dom.make("div", { class: "belongings", role: "group", "aria-label": say("builder.belongings") }, buttons);
  }

  draw() {
    const { bench, editor } = this;
    const [title, sheet] = [Dom.make("h2", { tabindex: -1 }), Dom.make("div", { class: "sheet is-live" })];
    editor.watch(title, () => (title.textContent = Workbench.nameOf(editor.tidied)));
    editor.watch(sheet, () => {
      const live = new Sheet(bench, this.hands);
      Dom.keepingFocus(sheet, () => Dom.fill(sheet, live.draw(), live.remarks()));
    });
    const hint = Dom.make("p", { class: "hint" }, say("builder.play_hint"));
    return Dom.make("div", { class: "play" }, Dom.make("div", { class: "name-plate" }, Portrait.of(editor), title), new Meters(editor).draw(), this.belongings(), sheet, hint, bench.custody());
  }
}
