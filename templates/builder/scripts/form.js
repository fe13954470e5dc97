// Sets out a character's fields in the order of the model, but with the single values that it must have first, and
// with maps that share their keys in one table.

class CharacterForm {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.kind = editor.kind;
  }

  /** @type {(type: Type) => string} The same for maps that fit in one table, and blank for anything else. */
  static keysOf(type) {
    return type.is === "map" && MODEL.isSimple(type.of) ? JSON.stringify(type.key) : "";
  }

  /** @type {(type: Type) => boolean} Whether a derived value stands in a table of the form. */
  static isTabled(type) {
    const keys = CharacterForm.keysOf(type);
    const isWhole = type.is === "map" && MODEL.options(type.key).length <= Groups.MOST_ROWS;
    const kind = MODEL.rules.characters;
    return keys !== "" && isWhole && MODEL.offered(kind).some((slot) => CharacterForm.keysOf(kind.fields[slot].type) === keys);
  }

  /** @type {(title: string, ...body: Child[]) => HTMLElement} */
  section(title, ...body) {
    const id = Dom.newId();
    return Dom.make("section", { "aria-labelledby": id }, Dom.make("h2", { id }, title), body);
  }

  /** @param {number[]} slots */
  fields(slots) {
    return slots.map((slot) => this.editor.field(this.kind, slot, this.editor.root, true));
  }

  /** @param {number} slot */
  collection(slot) {
    const { editor, kind } = this;
    const { type, cell, setting } = editor.place(kind, slot, editor.root);
    const keys = CharacterForm.keysOf(type);
    if (type.is !== "map" || !keys) return this.section(Dom.heading(setting.look), editor.control(type, cell, setting));
    const alike = MODEL.offered(kind).filter((at) => CharacterForm.keysOf(kind.fields[at].type) === keys);
    if (alike[0] !== slot) return null;
    const columns = alike.map((at) => editor.place(kind, at, editor.root)).map((map) => ({ ...map, type: "of" in map.type ? map.type.of : map.type }));
    const results = editor.groups.results(kind, editor.root, (_, type) => CharacterForm.isTabled(type) && CharacterForm.keysOf(type) === keys);
    const isShared = columns.length + results.length > 1 && type.key.is === "record";
    const title = isShared && type.key.is === "record" ? MODEL.rules.kinds[type.key.kind].title : Dom.heading(setting.look);
    const table = editor.groups.map(type.key, columns, results);
    table.dataset.path = cell.path;
    return this.section(title, table);
  }

  draw() {
    const { editor, kind } = this;
    const slots = MODEL.offered(kind);
    const isSimple = (/** @type {number} */ slot) => MODEL.isSimple(kind.fields[slot].type);
    const firstGroup = slots.find((slot) => !isSimple(slot)) ?? kind.fields.length;
    /** @type {(key: string, label: string, isRoomy: boolean) => HTMLElement} */
    const own = (key, label, isRoomy) => editor.labelled({ is: "text" }, editor.root.at(key, label), { look: { label }, isRoomy });
    const name = own("name", "Name", false);
    name.classList.add("is-wide", "is-name");
    const isNeeded = (/** @type {number} */ slot) => !kind.fields[slot].optional && kind.fields[slot].fallback === undefined;
    const isFirst = (/** @type {number} */ slot) => slot < firstGroup || (isSimple(slot) && isNeeded(slot));
    const canWait = (/** @type {number} */ slot) =>
      !isFirst(slot) && (kind.fields[slot].type.is === "text" || slots.filter((other) => other >= slot).every(isSimple));
    const first = this.fields(slots.filter(isFirst));
    const parts = [this.section("Who you are", Dom.make("div", { class: "fields" }, name, own("description", "Description", true), first))];
    const rest = slots.filter((slot) => !isFirst(slot) && !canWait(slot));
    for (const [at, slot] of rest.entries()) {
      if (!isSimple(slot)) {
        const section = this.collection(slot);
        if (section) parts.push(section);
      } else if (at === 0 || !isSimple(rest[at - 1])) {
        const end = rest.findIndex((other, place) => place > at && !isSimple(other));
        parts.push(Dom.make("div", { class: "fields is-loose" }, this.fields(rest.slice(at, end < 0 ? undefined : end))));
      }
    }
    const last = this.fields(slots.filter(canWait));
    if (last.length > 0) parts.push(this.section("Details", Dom.make("div", { class: "fields" }, last)));
    return Dom.make("div", { class: "choices" }, parts, editor.groups.waivers(editor.root));
  }
}
