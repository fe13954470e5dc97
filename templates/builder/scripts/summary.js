// What follows from the choices: the derived values.

class Summary {
  /** Of one derived map. */
  static MOST_ROWS = 200;

  /** @param {Workbench} bench */
  constructor({ editor }) {
    this.editor = editor;
    this.kind = editor.kind;
  }

  /** @type {(wanted: (type: Type, look: Look) => boolean) => number[]} The derived values of a character that readers see. */
  static slots(wanted) {
    const kind = MODEL.rules.characters;
    return kind.derived.flatMap(({ type }, slot) => (!MODEL.look(kind, slot).hidden && wanted(type, MODEL.look(kind, slot)) ? [slot] : []));
  }

  /** @param {Type} type */
  static isFigure(type) {
    return ["integer", "number", "dice", "range"].includes(type.is);
  }

  /** @type {(slot: number, keys?: Value[]) => Node} */
  value(slot, keys = []) {
    return this.editor.derived(() => this.editor.record, this.kind, slot, () => keys);
  }

  /** @type {(className: string, slots: number[]) => Child} */
  list(className, slots) {
    return Dom.pairs(className, slots.map((slot) => [Dom.heading(MODEL.look(this.kind, slot)), this.value(slot)]));
  }

  /** @param {number} slot */
  map(slot) {
    const box = Dom.make("div");
    let drawn = "";
    return this.editor.watch(box, () => {
      const map = Editor.read(this.editor.record, slot, []);
      const all = map instanceof Mapping ? map.keys : [];
      const keys = all.slice(0, Summary.MOST_ROWS);
      if (drawn === Values.hash(keys)) return;
      drawn = Values.hash(keys);
      const rows = Dom.pairs("lines", keys.map((key) => [MODEL.link(key, Readable.keys(MODEL.look(this.editor.kind, slot).type)), this.value(slot, [key])]));
      const title = Dom.make("h3", {}, Dom.heading(MODEL.look(this.kind, slot)));
      const more = all.length > keys.length && Dom.make("p", {}, say("builder.and_more", { count: all.length - keys.length }));
      Dom.fill(box, rows && [title, rows, more]);
      this.editor.update(box);
    });
  }

  draw() {
    const title = Dom.make("h2", { id: "summary-title" });
    this.editor.watch(title, () => (title.textContent = this.editor.record.name || say("builder.yours", GAME.named)));
    const isInForm = (/** @type {Type} */ type, /** @type {Look} */ look) =>
      StepForm.isTabled(type) || (look.over !== undefined && this.kind.fields[look.over].type.is === "list");
    const derived = [
      this.list("tiles", Summary.slots(Summary.isFigure)),
      this.list("lines", Summary.slots((type) => !Summary.isFigure(type) && type.is !== "map")),
      ...Summary.slots((type, look) => type.is === "map" && !isInForm(type, look)).map((slot) => this.map(slot)),
    ];
    const hint = this.kind.derived.length > 0 && Dom.make("p", { class: "hint" }, say("builder.explain_hint"));
    return Dom.make("section", { class: "summary", "aria-labelledby": title.id }, Dom.make("div", { class: "name-plate" }, Portrait.of(this.editor), title), derived, hint);
  }
}
