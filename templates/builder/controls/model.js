// A compiled game with the labels, units and wordings that a page shows.

/**
 * @typedef {object} Look Of a field, a derived value or a rule.
 * @property {string} label
 * @property {string | null} [unit]
 * @property {Type | null} [type] If it has labels for the words of a choice.
 * @property {boolean} [signed]
 * @property {boolean} [fraction]
 * @property {boolean} [hidden]
 * @property {Data} [default] A field's, as a player would type it.
 * @property {boolean} [prose] Whether a field is `markdown`, and so gets several lines.
 * @property {string} [formula] In words.
 * @property {{formula: number, depth: number}} [entry] Works out one entry of a map from that many keys.
 * @property {[string, string][]} [wordings] The formula in words, for each key.
 * @property {number} [over] The field whose items are its keys.
 * @property {Field[]} [parameters]
 */
/**
 * @typedef {object} KindLooks
 * @property {Record<number, Look>} values By slot.
 * @property {number[]} [unseen] The checksums of hidden values' names.
 * @property {string[][]} shards The path and version of each, and the path of its page in the reference.
 * @property {number[][]} [figures] Its formula fields that give a figure: the place of each among a record's details, and its slot.
 */
/** @typedef {{kinds: KindLooks[], rules: Look[], recordsPerPage: number}} Looks */

class Model {
  /**
   * @param {Rules} rules
   * @param {Looks} looks
   */
  constructor(rules, looks) {
    this.rules = rules;
    this.looks = looks;
    this.details = new DetailStore(this);
    /** @type {Map<Entity, number>} */
    this.positions = new Map();
    for (const kind of rules.kinds) kind.records.forEach((record, at) => this.positions.set(record, at));
  }

  /** @type {(kind: Kind, slot: number) => Look} */
  look(kind, slot) {
    const look = this.looks.kinds[this.rules.kinds.indexOf(kind)]?.values[slot];
    if (look) return look;
    return { label: kind.fields[slot]?.label ?? (slot === kind.size ? say("builder.description") : say("builder.aliases")), hidden: kind.fields[slot]?.name === "" };
  }

  /** @param {string} text FNV-1a. */
  static checksum(text) {
    return text.split("").reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 16777619), 2166136261) >>> 0;
  }

  /** @param {Leftover} leftover Whether it is a hidden value of the game after all, of which the script has only a checksum. */
  isUnseen({ kind, name = "" }) {
    return kind && this.looks.kinds[this.rules.kinds.indexOf(kind)]?.unseen?.includes(Model.checksum(name));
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
    const mayBeEmpty = (/** @type {Field} */ field) => "of" in field.type && !field.count && !field.counted && !field.needsAll;
    const mayBeLeft = (/** @type {Field} */ field) => field.optional || field.fallback !== undefined || mayBeEmpty(field);
    return kind.fields.flatMap((field, slot) => (field.type.is === "nothing" || (this.look(kind, slot).hidden && mayBeLeft(field)) ? [] : [slot]));
  }

  /** @param {Type} type */
  options(type) {
    return Names.options(this.rules.kinds, type);
  }

  /** @type {(type: Type, data: Data) => Value | Fault} */
  read(type, data) {
    return Reader.isBlank(data) ? MISSING : Typed.read(this.rules.kinds, type, String(data));
  }

  /**
   * Whether the reference has an entry for it.
   * @param {Value | Fault} value
   * @returns {value is Entity}
   */
  static isListed(value) {
    return value instanceof Entity && !value.kind.inline && !value.entered;
  }

  /** @param {Entity} record That of its entry in the reference. */
  address(record) {
    const page = Math.floor((this.positions.get(record) ?? 0) / this.looks.recordsPerPage);
    const [, , path] = this.looks.kinds[this.rules.kinds.indexOf(record.kind)].shards[page];
    return `${Site.root}${path}.html#${encodeURIComponent(record.id)}`;
  }

  /** @type {(value: Value, type?: Type | null) => Node | string} A listed record opens its text. */
  link(value, type) {
    if (!Model.isListed(value)) return Dom.caption(value, type);
    return Dom.button(value.name, () => this.details.show(value), { class: "mention", "aria-haspopup": "dialog" });
  }

  /** @type {(value: Value | Fault, look: Look) => string} As the book would print it. Blank if there is nothing. */
  print(value, look) {
    if (typeof value === "boolean") return value ? say("sheet.yes") : say("sheet.no");
    /** @param {Value | Fault} part */
    const nested = (part) => {
      const text = this.print(part, { ...look, type: Readable.inner(look.type) });
      if (part instanceof Dice) return text.replaceAll(" ", "\u00a0");
      return Array.isArray(part) || part instanceof Mapping ? `(${text})` : text;
    };
    if (Array.isArray(value)) return sayList(value.map(nested).filter(Boolean));
    if (value instanceof Mapping) return sayList(value.keys.map((key, at) => sayLabelled(Readable.of(key, Readable.keys(look.type)), nested(value.entries[at]))));
    const text = this.rules.show(value, look.signed, look.fraction, look.type);
    return Num.is(value) || value instanceof Dice ? text.replaceAll("-", "−").replaceAll("*", "×") : text;
  }

  /** @type {(value: Value | Fault, look: Look) => string} */
  printWithUnit(value, look) {
    const text = this.print(value, look);
    return text && look.unit && !(value instanceof Fault) ? `${text}${look.unit === "%" ? "" : " "}${look.unit}` : text;
  }
}
