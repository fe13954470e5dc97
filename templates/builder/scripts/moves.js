// Where a leftover could go, and putting it there. A move overwrites nothing: what is in the way is left over in turn.

/** @typedef {{type: Type, cell: Cell, usual?: Data}} Slot A field or an entry, with its default. */
/**
 * @typedef {object} Destination
 * @property {string} label
 * @property {string} note What would happen.
 * @property {Type} [keys] If it is a map, of which the player must pick an entry.
 * @property {(key: string) => void} move
 * @property {number} rank The likeliest is the lowest.
 */

class Moves {
  /**
   * @param {Editor} editor
   * @param {Leftover} leftover
   */
  constructor(editor, leftover) {
    this.editor = editor;
    this.leftover = leftover;
    this.source = editor.root.find(leftover.path);
  }

  /** @type {(kind: Kind, record: Cell) => Slot[]} */
  static fields(kind, record) {
    return MODEL.offered(kind).flatMap((at) => {
      const { name, label, type } = kind.fields[at];
      const cell = record.at(name, label);
      return [{ type, cell, usual: MODEL.look(kind, at).default }, ...Moves.inside(type, cell)];
    });
  }

  /** @type {(type: Type, cell: Cell) => Slot[]} Those in the lists, maps and inline records that the character has. */
  static inside(type, cell) {
    const [inline, data] = [MODEL.inlineKind(type), cell.get()];
    if (inline) return Reader.isMap(data) ? Moves.fields(inline, cell) : [];
    if (!("of" in type) || MODEL.isSimple(type.of)) return [];
    const keys = type.is === "map" ? Reader.keys(data).map((key) => MODEL.read(type.key, key)) : [];
    const entries = keys.flatMap((key) => (key instanceof Fault ? [] : [cell.at(Values.key(key), Readable.of(key, Readable.keys(type)))]));
    const cells = [...cell.items().map((_, at) => cell.at(at, String(at + 1))), ...entries];
    return cells.flatMap((inner) => {
      const holdsItems = "of" in type.of && Array.isArray(inner.get()) === (type.of.is === "list") && typeof inner.get() === "object";
      return [...(holdsItems ? [{ type: type.of, cell: inner }] : []), ...Moves.inside(type.of, inner)];
    });
  }

  /** @type {(data: Data) => number} How many single values it holds. */
  static size(data) {
    return typeof data === "object" && data !== null ? Object.values(data).reduce((/** @type {number} */ sum, part) => sum + Moves.size(part), 0) : 1;
  }

  /** @type {(type: Type, given: Data) => {data: Data, misfit: number} | undefined} If some of it fits: with the share that does not. */
  static fit(type, given) {
    const data = type.is !== "list" && Array.isArray(given) && given.length === 1 ? given[0] : given;
    const reader = new Reader(MODEL.rules.kinds, true);
    /** @type {Place} */
    const place = { path: [], label: "" };
    reader.value(type, data, place);
    const misfit = reader.leftovers.reduce((sum, { data }) => sum + Moves.size(data), 0) / (Moves.size(data) || 1);
    return misfit < 1 && !place.leftover ? { data: place.tidied, misfit } : undefined;
  }

  /** @param {Slot} slot What the player put there. An unticked box and a copy of the default were put there by the builder. */
  static held({ cell, usual }) {
    const data = Reader.unlessEmpty(cell.get());
    return data === false || Reader.isBlank(data) || JSON.stringify(data) === JSON.stringify(usual) ? undefined : data;
  }

  /** @type {(holder: Cell, key: string, data: Data) => void} */
  static setAside(holder, key, data) {
    holder.at(new TidyMap(holder.get()).spareKey(key), "").set(data);
  }

  /** @type {(slot: Slot, data: Data) => void} */
  static put(slot, data) {
    const [{ type, cell }, held] = [slot, Moves.held(slot)];
    if (held === undefined) return cell.set(data);
    if (type.is === "list" && Array.isArray(data) && Array.isArray(held)) return cell.set([...held, ...data]);
    if (type.is !== "map" || !Reader.isMap(data) || !Reader.isMap(held)) {
      if (cell.parent && JSON.stringify(held) !== JSON.stringify(data)) Moves.setAside(cell.parent, String(cell.key), held);
      return cell.set(data);
    }
    for (const key of Reader.keys(data)) Moves.put({ type: type.of, cell: cell.at(key, "") }, Reader.entry(data, key));
  }

  /** @type {(slot: Slot) => Destination[]} */
  into(slot) {
    const [{ type, cell }, { source, leftover }] = [slot, this];
    const isParent = cell.path === source.parent?.path;
    const holdsIt = `${source.path}.`.startsWith(`${cell.path}.`);
    if (holdsIt && !(isParent && type.is === "map")) return [];
    const name = String(source.key).replace(/ \(old( \d+)?\)$/, "");
    const asEntry = type.is === "map" && !isParent && typeof source.key === "string" ? Moves.fit(type, { [name]: leftover.data }) : undefined;
    const asItIs = Moves.fit(type, leftover.data);
    const whole = asItIs ?? asEntry;
    const fit = whole ?? (type.is === "map" ? Moves.fit(type.of, leftover.data) : undefined);
    if (!fit) return [];
    const held = Moves.held(slot);
    let note = held === undefined ? say("builder.move_empty") : say("builder.move_displaces", { value: Explain.shortened(Dom.words(held)) });
    if ("of" in type && held !== undefined) note = say("builder.move_joins");
    if (!whole) note = say("builder.move_entry");
    const move = (/** @type {string} */ key) => {
      // One entry joins a default, where a whole value takes its place.
      Moves.put(asItIs ? slot : { type, cell }, whole ? fit.data : { [key]: fit.data });
      source.remove();
    };
    const isNear = isParent || cell.parent?.path === source.parent?.path;
    const isReshaped = typeof fit.data !== typeof leftover.data || (!whole && !isParent);
    const doubts = [fit.misfit, Moves.takesAnything(type) && !Reader.isMap([leftover.data].flat()[0]), !isNear, isReshaped, held !== undefined && !isParent];
    const rank = doubts.reduce((/** @type {number} */ sum, doubt) => sum + Number(doubt), isParent || cell.key === name ? -2 : 0);
    const keys = !whole && type.is === "map" ? type.key : undefined;
    return [{ label: cell.label, note: fit.misfit > 0 ? `${note} ${say("builder.move_partly")}` : note, keys, move, rank }];
  }

  /** @type {(type: Type) => boolean} Any word is text, and is the name of an inline record. */
  static takesAnything(type) {
    return "of" in type ? Moves.takesAnything(type.of) : type.is === "text" || Boolean(MODEL.inlineKind(type));
  }

  /** @returns {Destination[]} The likeliest first. The description, which takes anything, is last. */
  destinations() {
    const { editor, leftover, source } = this;
    const description = editor.root.at("description", "");
    const move = () => {
      description.set([description.get(), `${leftover.label}: ${Dom.words(leftover.data)}`].filter(Boolean).join("\n"));
      source.remove();
    };
    const fitting = Moves.fields(editor.kind, editor.root).flatMap((slot) => this.into(slot));
    return [...fitting.sort((a, b) => a.rank - b.rank), { label: say("builder.description"), note: say("builder.move_text"), move, rank: Infinity }];
  }
}
