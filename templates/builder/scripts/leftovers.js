// Shows what a character holds and the game has no place for, until the player moves it or drops it.

class Leftovers {
  /** The rest come into view as these are dealt with. */
  static MOST_SHOWN = 50;
  static CAUSES = {
    field: say("builder.cause_field"),
    key: say("builder.cause_key"),
    option: say("builder.cause_option"),
    shape: say("builder.cause_shape"),
    value: say("builder.cause_shape"),
    stated: say("builder.cause_stated"),
  };

  /** @type {(data: Data) => {data: DataMap, doubts: string[]}} In the one form that the controls edit and a file holds. */
  static tidy(data) {
    const editor = new Editor(MODEL, MODEL.rules.characters, data, () => {});
    editor.refresh();
    const doubts = editor.reader.doubts.map(({ text }) => text);
    // What is in the wrong shape has now stepped aside, and JSON makes text of each `NullWord` inside it.
    editor.change(editor.root, JSON.parse(JSON.stringify(editor.tidied)));
    // A stated value that the formula gives anyway says nothing, and would be wrong after the first edit.
    const idle = editor.leftovers.filter(({ record, stated }) => {
      const computed = record && stated && Editor.read(record, stated.slot, stated.keys);
      return stated && Values.contents(stated.value) === Values.contents(computed ?? 0);
    });
    for (const { path } of idle) editor.root.find(path).remove();
    if (idle.length > 0) editor.refresh();
    return { data: editor.tidied, doubts };
  }

  /**
   * @param {Editor} editor
   * @param {(message: string) => void} onChange
   */
  constructor(editor, onChange) {
    this.editor = editor;
    this.onChange = onChange;
  }

  /** @type {(message: string, change: () => void) => void} */
  act(message, change) {
    change();
    this.onChange(message);
  }

  /** @param {Data} data A line for each part, unless the parts are single values. */
  static contents(data) {
    const parts = typeof data === "object" && data !== null ? Object.entries(data) : [];
    const line = (/** @type {[string, Data]} */ [key, value]) => (Array.isArray(data) ? "" : `${key}: `) + Dom.words(value);
    const text = parts.some(([, value]) => typeof value === "object") ? parts.map(line).join("\n") : Dom.words(data);
    return Dom.make("p", { class: "leftover-contents" }, text.replace(/data:image\/\w+;base64,[\w+/=]+/g, say("builder.a_picture")) || say("builder.nothing"));
  }

  /** @type {(leftover: Leftover, type: Type, then: (key: string) => void) => void} */
  pick(leftover, type, then) {
    new Picker(MODEL, { title: leftover.label, options: MODEL.options(type), type, isChosen: () => false, choose: (option) => then(Values.key(option)) });
  }

  /** @type {(leftover: Leftover, options: Type) => void} By the record or word that has taken its place. */
  replace(leftover, options) {
    const cell = this.editor.root.find(leftover.path);
    this.pick(leftover, options, (id) => this.act(say("builder.replaced", { label: Dom.words(leftover.data) }), () => cell.set(id)));
  }

  /** @param {Leftover} leftover */
  move(leftover) {
    const card = (/** @type {Destination} */ { label, note, keys, move }) => {
      const finish = (/** @type {string} */ key) => this.act(say("builder.moved", { label: leftover.label, place: label }), () => move(key));
      const choose = () => {
        dialog.close();
        if (keys) this.pick(leftover, keys, finish);
        else finish("");
      };
      return Dom.make("li", {}, Dom.button(label, choose, { class: "option" }), Dom.make("div", { class: "about" }, note));
    };
    const cards = Dom.make("ul", { class: "options" }, new Moves(this.editor, leftover).destinations().map(card));
    const dialog = Dom.dialog(say("builder.move_to", { label: leftover.label }), Dom.make("div", {}, Leftovers.contents(leftover.data), cards));
  }

  /** @param {Leftover} leftover */
  row(leftover) {
    const { path, label, cause, options } = leftover;
    const button = (/** @type {string} */ verb, /** @type {() => void} */ action) => Dom.button(verb, action, { "aria-label": `${verb} ${label}` });
    const actions = [
      cause === "option" && options && button(say("builder.replace"), () => this.replace(leftover, options)),
      button(say("builder.move"), () => this.move(leftover)),
      button(say("builder.drop"), () => this.act(say("builder.dropped", { label }), () => this.editor.root.find(path).remove())),
    ];
    const about = [Dom.make("b", {}, label), " ", Dom.make("small", {}, Leftovers.CAUSES[cause]), Leftovers.contents(leftover.data)];
    return Dom.make("li", { "data-leftover": path.join(".") }, Dom.make("div", {}, about), Dom.make("div", { class: "leftover-actions" }, actions));
  }

  draw() {
    const [id, box] = [Dom.newId(), Dom.make("div")];
    const mark = (/** @type {Leftover} */ { path, label, data }) => JSON.stringify([path, label, data]);
    /** @type {Set<string> | undefined} */
    let opened;
    let drawn = "";
    return this.editor.watch(box, () => {
      const atFirst = (opened ??= new Set(this.editor.leftovers.map(mark)));
      // What the player is in the middle of typing is not left over from anything.
      const all = this.editor.leftovers.filter((leftover) => leftover.cause !== "value" || atFirst.has(mark(leftover)));
      if (drawn === all.map(mark).join()) return;
      drawn = all.map(mark).join();
      const advice = say("builder.leftovers_advice");
      const more = all.length > Leftovers.MOST_SHOWN && Dom.make("li", {}, say("builder.and_more", { count: all.length - Leftovers.MOST_SHOWN }));
      const rows = Dom.make("ul", {}, all.slice(0, Leftovers.MOST_SHOWN).map((leftover) => this.row(leftover)), more);
      const body = [Dom.make("h2", { id }, say("builder.leftovers")), Dom.make("p", {}, advice), rows];
      Dom.fill(box, all.length > 0 && Dom.make("section", { class: "leftovers", "aria-labelledby": id }, body));
    });
  }
}
