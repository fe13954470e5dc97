// The controls that hold others: lists, maps and inline records.

/** @typedef {{type: Type, cell: Cell, setting: Setting}} Column A map, with the type of its entries. */
/** @typedef {{label: string, show: (key: () => Value) => Node}} Result A derived value for each item or key. */

class Groups {
  /** A map with more keys shows only those that were picked. */
  static MOST_ROWS = 60;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.model = editor.model;
  }

  /** @type {(kind: Kind, record: Cell, belongs: (look: Look, type: Type) => boolean) => Result[]} */
  results(kind, record, belongs) {
    return kind.derived.flatMap(({ type }, slot) => {
      const look = this.model.look(kind, slot);
      if (look.hidden || !belongs(look, type)) return [];
      const owner = () => this.editor.valueAt(record);
      return [{ label: Dom.heading(look), show: (key) => this.editor.derived(owner, kind, slot, () => (key() === null ? [] : [key()])) }];
    });
  }

  /** @type {(results: Result[], key: () => Value) => Child} */
  facts(results, key) {
    return Dom.pairs("results", results.map(({ label, show }) => [label, show(key)]));
  }

  /** @type {(cell: Cell, setting: Setting, type: Type) => Result[]} The derived maps that are made from a list field. */
  resultsOver(cell, { field }, type) {
    const kinds = this.model.rules.kinds;
    const owner = field && field.type.is === "list" && field.type.of === type && kinds.find((kind) => kind.fields.includes(field));
    if (!owner || !cell.parent) return [];
    return this.results(owner, cell.parent, (look) => look.over === owner.fields.indexOf(field));
  }

  /** @type {(type: Type, cell: Cell, setting: Setting) => HTMLElement} */
  list(type, cell, setting) {
    const { editor, model } = this;
    const isWhole = setting.field?.type.is === "list" && setting.field.type.of === type;
    const [offer, unique] = [new FieldOffer(editor, cell, setting.field), isWhole && setting.field?.unique];
    const results = this.resultsOver(cell, setting, type);
    const form = model.isChosen(type) ? "chosen" : model.isSimple(type) ? `plain of-${type.is}` : "whole";
    const rows = Dom.make("ul", { class: `items is-${form}` });
    const replace = (/** @type {Data[]} */ items) => {
      cell.set(items);
      draw();
      editor.change(cell, cell.get());
    };
    const row = (/** @type {Data} */ data, /** @type {number} */ at) => {
      const item = cell.at(at, String(at + 1));
      const key = () => {
        const value = editor.valueAt(item);
        return value instanceof Fault ? "" : value;
      };
      const fits = Reader.hasShape(editor.reader, type, data);
      const name = fits && model.isChosen(type) ? model.rules.show(model.read(type, data), false, false, type) || String(data) : item.label;
      const drop = () => {
        replace(cell.items().toSpliced(at, 1));
        add.focus();
      };
      const control = () => (model.isChosen(type) ? this.chosen(type, item) : editor.control(type, item, { field: setting.field, look: setting.look }));
      const body = fits ? control() : Dom.make("div", { "data-path": item.path }, Dom.words(data), editor.notice(item));
      const remove = Dom.cross(say("builder.remove", { label: name }), drop);
      return Dom.make("li", {}, Dom.make("div", {}, body, this.facts(results, key)), remove);
    };
    const draw = () => Dom.fill(rows, cell.items().map(row));
    const tally = () => offer.tally(cell.items().length);
    const isChosen = (/** @type {Value} */ option) => cell.items().includes(Values.key(option));
    const after = (/** @type {Value} */ option) =>
      unique && isChosen(option) ? cell.items().filter((id) => id !== Values.key(option)) : [...cell.items(), Values.key(option)];
    const choose = (/** @type {Value} */ option) => replace(after(option));
    const append = () => {
      if (model.isChosen(type)) return void new Picker(model, { ...offer.task(model.options(type), after), type, isChosen, choose, tally });
      replace([...cell.items(), model.isSimple(type) ? "" : type.is === "list" ? [] : {}]);
      /** @type {HTMLElement | null | undefined} */ (rows.lastElementChild?.querySelector("[name], .add"))?.focus();
    };
    const add = Groups.adder(cell, model.isChosen(type), append);
    draw();
    return Dom.make("div", { class: "control" }, rows, this.foot(add, offer, tally), editor.notice(cell));
  }

  /** @type {(cell: Cell, isChoice: boolean, onclick: () => void) => HTMLElement} */
  static adder({ path, label }, isChoice, onclick) {
    const [verb, whole] = isChoice ? [say("builder.choose"), say("builder.choose_in", { label })] : [say("builder.add"), say("builder.add_to", { label })];
    return Dom.button(verb, onclick, { class: "button add", name: path, "aria-label": whole });
  }

  /** @type {(add: HTMLElement, offer: FieldOffer, tally: () => string) => HTMLElement} */
  foot(add, offer, tally) {
    const counted = Dom.make("span", { class: "tally" });
    return Dom.make("div", { class: "foot" }, add, this.editor.watch(counted, () => (counted.textContent = offer.count() ? tally() : "")));
  }

  /** @type {(type: Type, cell: Cell) => HTMLElement} An option in a list, with what the reference says of it. */
  chosen(type, cell) {
    const value = this.model.read(type, cell.get());
    const name = Dom.make("b", {}, value instanceof Fault ? String(cell.get()) : this.model.link(value, type));
    return Dom.make("div", { "data-path": cell.path }, name, this.editor.about(() => value), this.editor.notice(cell));
  }

  /** @type {(keyType: Type, columns: Column[], results?: Result[]) => HTMLElement} Maps with the same keys, side by side. */
  map(keyType, columns, results = []) {
    const { editor, model } = this;
    const options = model.options(keyType);
    const [{ cell: first, setting: { field } }] = columns;
    const offer = new FieldOffer(editor, first, field);
    const isPicked = Boolean(field?.isSparse && field.name === first.key);
    const isSparse = isPicked || (options.length > Groups.MOST_ROWS && !columns.some(({ setting }) => setting.field?.needsAll));
    const given = new Set(columns.flatMap(({ cell }) => Reader.keys(cell.get())));
    const isTable = columns.every(({ type }) => model.isSimple(type));
    const entry = (/** @type {Column} */ { type, cell, setting }, /** @type {Value} */ key) =>
      editor.control(type, cell.at(Values.key(key), Readable.of(key, keyType)), { field: setting.field, look: setting.look });
    const row = (/** @type {Value} */ key) => {
      if (isPicked) {
        const drop = () => {
          choose(key);
          add.focus();
        };
        const body = Dom.make("div", { class: "picked" }, Dom.make("b", {}, model.link(key, keyType)), entry(columns[0], key), editor.about(() => key));
        return Dom.make("li", {}, body, Dom.cross(say("builder.remove", { label: Dom.caption(key, keyType) }), drop));
      }
      if (!isTable) return Dom.make("fieldset", {}, Dom.make("legend", {}, model.link(key, keyType)), entry(columns[0], key));
      const typed = columns.map((column) => Dom.make("td", {}, entry(column, key)));
      const derived = results.map(({ show }) => Dom.make("td", { class: "derived" }, show(() => key)));
      return Dom.make("tr", {}, Dom.make("th", { scope: "row" }, model.link(key, keyType)), typed, derived);
    };
    const rows = isPicked ? Dom.make("ul", { class: "items is-chosen" }) : Dom.make(isTable ? "tbody" : "div", { class: "keyed-rows" });
    const draw = () => Dom.fill(rows, options.filter((key) => !isSparse || given.has(Values.key(key))).map(row));
    const isChosen = (/** @type {Value} */ key) => given.has(Values.key(key));
    /** @type {(key: Value) => Data} The map with the key taken at its least, or given up. */
    const after = (key) => {
      const map = new Cell(null, "", "");
      const { min } = new FieldOffer(editor, first.at(Values.key(key), ""), field).bounds();
      map.set(first.get());
      map.at(Values.key(key), "").set(isChosen(key) ? undefined : Groups.firstEntry(columns[0].type, min));
      return map.get();
    };
    const choose = (/** @type {Value} */ key) => {
      if (isPicked) first.set(after(key));
      if (!isPicked || !given.delete(Values.key(key))) given.add(Values.key(key));
      draw();
      if (isPicked) editor.change(first, first.get());
      else editor.refresh();
    };
    const tally = () => offer.tally(given.size);
    const task = isPicked ? { ...offer.task(options, after), tally } : { title: first.label, options };
    const add = Groups.adder(first, isPicked, () => new Picker(model, { ...task, type: keyType, isChosen, choose }));
    draw();
    const body = isTable && !isPicked ? this.table(keyType, columns, results, rows) : rows;
    return Dom.make("div", { class: "control" }, body, isSparse && this.foot(add, offer, tally), columns.map(({ cell }) => editor.notice(cell)));
  }

  /** @type {(type: Type, min?: Exact) => Data} What a key that was just chosen holds. */
  static firstEntry(type, min) {
    if (type.is === "integer" || type.is === "number") return Num.show(min === undefined || Num.compare(min, 1) < 0 ? 1 : min);
    if (type.is === "choice") return type.words[0];
    return type.is === "boolean" ? true : "";
  }

  /** @type {(keyType: Type, columns: Column[], results: Result[], rows: HTMLElement) => HTMLElement} */
  table(keyType, columns, results, rows) {
    if (columns.length + results.length === 1) return Dom.make("table", { class: "keyed is-single" }, rows);
    const title = keyType.is === "record" ? this.model.rules.kinds[keyType.kind].title : say("builder.entry_heading");
    const typed = columns.map(({ setting }) => Dom.make("th", { scope: "col" }, Dom.heading(setting.look)));
    const derived = results.map(({ label }) => Dom.make("th", { scope: "col", class: "derived" }, label));
    const head = Dom.make("tr", {}, Dom.make("th", { scope: "col" }, Dom.make("span", { class: "unseen" }, title)), typed, derived);
    return Dom.make("div", { class: "table-frame" }, Dom.make("table", { class: `keyed${head.children.length > 5 ? " is-crowded" : ""}` }, Dom.make("thead", {}, head), rows));
  }

  /** @type {(kind: Kind, cell: Cell, setting: Setting) => HTMLElement} */
  inline(kind, cell, { field }) {
    const box = Dom.make("div", { class: "control" });
    const mayBeAbsent = typeof cell.key === "string" && !(field?.type.is === "record" && !field.optional);
    const become = (/** @type {Data} */ data) => {
      cell.set(data);
      draw();
      this.editor.change(cell, cell.get());
      /** @type {HTMLElement | null} */ (box.querySelector("[name]"))?.focus();
    };
    const draw = () => {
      if (mayBeAbsent && Reader.isBlank(cell.get())) {
        return Dom.fill(box, Groups.adder(cell, false, () => become({})));
      }
      if (Reader.isBlank(cell.get())) cell.set({});
      const remove = mayBeAbsent && Dom.cross(say("builder.remove", { label: cell.label }), () => become(undefined));
      const body = Dom.make("div", {}, this.fields(kind, cell));
      Dom.fill(box, typeof cell.key === "string" ? Dom.make("div", { class: "inline-record" }, body, remove) : body);
    };
    draw();
    return box;
  }

  /** @type {(kind: Kind, cell: Cell) => Child[]} */
  fields(kind, cell) {
    const name = this.editor.labelled({ is: "text" }, cell.at("name", say("builder.name")), { look: { label: say("builder.name") }, field: { name: "name", label: "", type: { is: "text" }, optional: true } });
    const fields = this.model.offered(kind).map((slot) => this.editor.field(kind, slot, cell));
    const isBeside = (/** @type {Look} */ look) => look.over !== undefined && kind.fields[look.over].type.is === "list";
    const results = this.facts(this.results(kind, cell, (look) => !isBeside(look)), () => null);
    return [Dom.make("div", { class: "fields" }, name, fields), results, this.waivers(cell), this.editor.notice(cell)];
  }

  /** @type {(record: Cell) => HTMLElement} Each can be given up, with the stated value that it lets win. */
  waivers(record) {
    const allow = record.at("allow", "");
    const list = Dom.make("ul", { class: "waivers" });
    const row = (/** @type {string} */ name) => {
      const drop = () => {
        const stated = name.split(".").reduce((cell, key) => cell.at(key, ""), record);
        const owner = this.editor.valueAt(record);
        const isDerived = owner instanceof Entity && owner.kind.derived.some((derived) => derived.name === name.split(".")[0]);
        if (isDerived && !Reader.isBlank(stated.get())) stated.set(undefined);
        this.editor.change(allow.at(name, ""), undefined);
      };
      const holder = this.editor.valueAt(record);
      const label = Dom.capitalize(Readable.waiver(this.model.rules.kinds, holder instanceof Entity ? holder.kind : this.editor.kind, name.split(".")));
      const text = Dom.make("div", {}, Dom.make("b", {}, say("builder.exception", { label })), " ", Dom.words(allow.at(name, "").get()));
      return Dom.make("li", {}, text, Dom.cross(say("builder.remove_exception", { label }), drop));
    };
    /** @type {Data} */
    let drawn = null;
    return this.editor.watch(list, () => {
      if (drawn !== allow.get()) Dom.fill(list, Reader.keys((drawn = allow.get())).map(row));
    });
  }
}
