// A compiled game with the labels, units and wordings that a page shows.

/**
 * @typedef {object} Look Of a field, a derived value or a rule.
 * @property {string} label
 * @property {string | null} [unit]
 * @property {boolean} [signed]
 * @property {boolean} [hidden]
 * @property {Data} [default] A field's, as a player would type it.
 * @property {string} [formula] In words.
 * @property {{formula: number, depth: number}} [entry] Works out one entry of a map from that many keys.
 * @property {[string, string][]} [wordings] The formula in words, for each key.
 * @property {number} [over] The field whose items are its keys.
 * @property {Field[]} [parameters]
 */
/** @typedef {{kinds: {name: string, values: Record<number, Look>}[], rules: Look[], recordsPerPage: number}} Looks */
/** @typedef {{description: string, aliases: string, facts: string[][]}} Details What the reference says of a record. */

class Model {
  /**
   * @param {Rules} rules
   * @param {Looks} looks
   */
  constructor(rules, looks) {
    this.rules = rules;
    this.looks = looks;
    /** @type {Map<string, RecordShard | undefined>} */
    this.shards = new Map();
    /** @type {Map<Entity, number>} */
    this.positions = new Map();
    for (const kind of rules.kinds) kind.records.forEach((record, at) => this.positions.set(record, at));
  }

  /** @type {(kind: Kind, slot: number) => Look} */
  look(kind, slot) {
    const look = this.looks.kinds[this.rules.kinds.indexOf(kind)]?.values[slot];
    return look ?? { label: kind.fields[slot]?.label ?? (slot === kind.size ? "Description" : "Also called") };
  }

  /** @param {Rule} rule */
  lookOfRule(rule) {
    return this.looks.rules[this.rules.rules.indexOf(rule)];
  }

  /** @type {(type: Type) => Kind | undefined} */
  inlineKind(type) {
    return type.is === "record" && this.rules.kinds[type.kind].inline ? this.rules.kinds[type.kind] : undefined;
  }

  /** @type {(type: Type) => boolean} Whether a value of it is one of a list of options. */
  isChosen(type) {
    return type.is === "choice" || (type.is === "record" && !this.inlineKind(type));
  }

  /** @type {(type: Type) => boolean} Whether one small control holds it. */
  isSimple(type) {
    return !("of" in type) && !this.inlineKind(type);
  }

  /** @param {Kind} kind The fields that get a control. A hidden one does only if it must be given. */
  offered(kind) {
    const mayBeLeft = (/** @type {Field} */ field) => field.optional || field.fallback !== undefined || ("of" in field.type && !field.count);
    return kind.fields.flatMap((field, slot) => (this.look(kind, slot).hidden && mayBeLeft(field) ? [] : [slot]));
  }

  /** @param {Type} type */
  options(type) {
    return Reader.options(this.rules.kinds, type);
  }

  /** @type {(type: Type, data: Data) => Value | Fault} */
  read(type, data) {
    return Reader.isBlank(data) ? MISSING : Typed.read(this.rules.kinds, type, String(data));
  }

  /** @param {Entity} record The path of its page in the reference, less the ending. */
  page(record) {
    const page = Math.floor((this.positions.get(record) ?? 0) / this.looks.recordsPerPage);
    const name = this.looks.kinds[this.rules.kinds.indexOf(record.kind)].name;
    return `reference/${encodeURIComponent(name)}${page > 0 ? `-${page + 1}` : ""}`;
  }

  /** @type {(value: Value) => Node | string} A listed record leads to its entry. */
  link(value) {
    if (!(value instanceof Entity) || value.kind.inline || value.entered) return Dom.caption(value);
    const href = `${Site.root}${this.page(value)}.html#${encodeURIComponent(value.id)}`;
    return Dom.make("a", { class: "record", href }, value.name);
  }

  /** @type {(record: Value) => Promise<Details>} From the site's index, which loads a page's worth at a time. */
  async details(record) {
    if (record instanceof Entity && !record.kind.inline && !record.entered) {
      // Without its details, a record can still be chosen.
      this.shards.set(this.page(record), await Site.load(`site/index/${this.page(record)}.js`).catch(() => undefined));
    }
    return this.loadedDetails(record);
  }

  /** @type {(record: Value) => Details} */
  loadedDetails(record) {
    const shard = record instanceof Entity && this.shards.get(this.page(record));
    if (!shard) return { description: "", aliases: "", facts: [] };
    const [, , aliases, values, description] = shard.records[(this.positions.get(record) ?? 0) % this.looks.recordsPerPage];
    const facts = values.map((value, at) => [shard.labels[at], value]).filter(([, value]) => value !== "" && value !== "No");
    return { description, aliases, facts };
  }

  /** @type {(value: Value | Fault, look: Look) => string} As the book would print it. Blank if there is nothing. */
  print(value, look) {
    if (typeof value === "boolean") return value ? "Yes" : "No";
    /** @param {Value | Fault} part */
    const nested = (part) => {
      const text = this.print(part, look);
      if (part instanceof Dice) return text.replaceAll(" ", "\u00a0");
      return Array.isArray(part) || part instanceof Mapping ? `(${text})` : text;
    };
    if (Array.isArray(value)) return value.map(nested).filter(Boolean).join(", ");
    if (value instanceof Mapping) return value.keys.map((key, at) => `${Values.show(key)}: ${nested(value.entries[at])}`).join(", ");
    const text = this.rules.show(value, look.signed);
    return Num.is(value) || value instanceof Dice ? text.replaceAll("-", "−").replaceAll("*", "×") : text;
  }

  /** @type {(value: Value | Fault, look: Look) => string} */
  printWithUnit(value, look) {
    const text = this.print(value, look);
    return text && look.unit && !(value instanceof Fault) ? `${text}${look.unit === "%" ? "" : " "}${look.unit}` : text;
  }
}
