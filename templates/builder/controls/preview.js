// What a change would do to a character, before it is made.

/** @typedef {{changes: {label: string, before: string, after: string}[], problems: Problem[]}} Outlook */

class Preview {
  /** A larger map is a table of the game's more than of the character's. */
  static MOST_ENTRIES = 200;

  /** @param {Editor} editor It must not change while this is in use. */
  constructor(editor) {
    this.editor = editor;
    this.before = Preview.figures(editor);
  }

  /** @type {(editor: Editor) => Map<string, {label: string, text: string}>} The character's own come first, and its maps after its single values. */
  static figures({ model, reader }) {
    const figures = new Map();
    for (const record of reader.records.toReversed()) {
      const slots = record.kind.derived.flatMap((_, slot) => (model.look(record.kind, slot).hidden ? [] : [slot]));
      const isMap = (/** @type {number} */ slot) => Number(record.kind.derived[slot].type.is === "map");
      for (const slot of slots.sort((a, b) => isMap(a) - isMap(b))) {
        const [look, value] = [model.look(record.kind, slot), Editor.read(record, slot, [])];
        const place = `${record.entered?.place.path.join(".")} ${slot}`;
        if (!(value instanceof Mapping)) figures.set(place, { label: look.label, text: model.printWithUnit(value, look) });
        else if (value.keys.length <= Preview.MOST_ENTRIES) {
          value.keys.forEach((key, at) => {
            const label = say("builder.entry", { value: look.label, key: Dom.caption(key, Readable.keys(look.type)) });
            figures.set(`${place} ${Values.key(key)}`, { label, text: model.printWithUnit(value.entries[at], look) });
          });
        }
      }
    }
    return figures;
  }

  /** @type {(cell: Cell, value: Data) => Outlook} */
  of(cell, value) {
    const { editor } = this;
    const data = editor.root.get();
    cell.set(value);
    const changed = new Editor(editor.model, editor.kind, editor.root.get(), () => {});
    editor.root.set(data);
    changed.refresh();
    const changes = [...Preview.figures(changed)].flatMap(([place, { label, text }]) => {
      const before = this.before.get(place)?.text ?? "";
      // On a blank character every value is new, and those that stay at nothing are no news.
      const isNews = text !== before && (before !== "" || !/^\+?0\b(?![./])/.test(text));
      return isNews && text.length + before.length < 200 ? [{ label, before, after: text }] : [];
    });
    const known = new Set(editor.problems.map(({ text }) => text));
    return { changes, problems: changed.problems.filter(({ level, text }) => level !== "missing" && !known.has(text)) };
  }

  /** @type {(outlook: Outlook) => Child[]} */
  static draw({ changes, problems }) {
    const change = (/** @type {Outlook["changes"][0]} */ { label, before, after }) =>
      Dom.make("li", {}, Dom.make("bdi", {}, label), " ", before ? [Dom.make("bdi", {}, before), Site.isRightToLeft ? " ← " : " → "] : [], Dom.make("b", { dir: "auto" }, after || say("value.none")));
    return [
      ...problems.map(({ level, text }) => Dom.make("p", { class: `is-${level}` }, Dom.capitalize(text))),
      changes.length > 0 && Dom.make("ul", { "aria-label": say("builder.would_change") }, changes.map(change)),
    ];
  }
}
