// Puts a character's data in the one form that the controls edit and a file holds: in the order of the model, with
// ids for names and no blanks.

class Tidy {
  /** @param {Data} data */
  constructor(data) {
    /** @type {string[]} The paths of what fits nowhere in the model, and so was left out. */
    this.strays = [];
    this.data = this.record(MODEL.rules.characters, Tidy.isMap(data) ? data : this.stray([]), []);
  }

  /** @param {Data} data */
  static isMap(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
  }

  /** @type {(entries: [string, Data][]) => DataMap} */
  static map(entries) {
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** @type {(data: Data) => Data} */
  static unlessEmpty(data) {
    return typeof data === "object" && Reader.keys(data).length === 0 ? undefined : data;
  }

  /** @param {string[]} path */
  stray(path) {
    this.strays.push(path.join("."));
    return undefined;
  }

  /** @type {(kind: Kind, data: Data, path: string[]) => DataMap} */
  record(kind, data, path) {
    /** @type {(key: string, type: Type) => [string, Data]} */
    const entry = (key, type) => [key, this.value(type, Reader.entry(data, key), [...path, key])];
    const own = [entry("id", { is: "text" }), entry("name", { is: "text" }), entry("description", { is: "text" })];
    own.push(entry("aliases", { is: "list", of: { is: "text" } }));
    const fields = kind.fields.map(({ name, type, fallback }) => {
      const value = entry(name, type)[1];
      return /** @type {[string, Data]} */ ([name, "of" in type && fallback === undefined ? Tidy.unlessEmpty(value) : value]);
    });
    const given = Reader.entry(data, "allow");
    const waivable = [...kind.checks, ...kind.derived.flat()].map(({ name }) => name);
    const reason = (/** @type {string} */ name) => waivable.includes(name.split(".")[0]) && Reader.text(given, name);
    const allow = Tidy.map(Reader.keys(given).map((name) => [name, reason(name) || this.stray([...path, "allow", name])]));
    const waived = Object.keys(allow).map((name) => name.split(".").map(Typed.id).join("."));
    // A stated value that no waiver lets win would be wrong after the first edit.
    /** @type {(value: Data, type: Type, name: string) => Data} */
    const winning = (value, type, name) => {
      if (waived.includes(name)) return value;
      if (type.is !== "map") return undefined;
      return Tidy.unlessEmpty(Tidy.map(Reader.keys(value).map((key) => [key, winning(Reader.entry(value, key), type.of, `${name}.${Typed.id(key)}`)])));
    };
    const stated = kind.derived.flatMap(({ name, type }) => {
      const value = Reader.entry(data, name);
      return [/** @type {[string, Data]} */ ([name, winning(Reader.isBlank(value) ? undefined : value, type, Typed.id(name))])];
    });
    /** @type {[string, Data][]} */
    const entries = [...own, ...fields, ...stated, ["allow", Tidy.unlessEmpty(allow)]];
    for (const key of Reader.keys(data)) if (!entries.some(([known]) => known === key)) this.stray([...path, key]);
    return Tidy.map(entries);
  }

  /** @type {(type: Type, data: Data, path: string[]) => Data} A value that is merely wrong is kept, for the player to mend. */
  value(type, data, path) {
    if (Reader.isBlank(data)) return undefined;
    if (type.is === "list") {
      const items = (Array.isArray(data) ? data : [data]).map((item, at) => this.value(type.of, item, [...path, String(at + 1)]));
      return items.filter((item) => item !== undefined);
    }
    if (type.is === "map") return Tidy.isMap(data) ? this.entries(type, data, path) : this.stray(path);
    const inline = MODEL.inlineKind(type);
    if (inline) return Array.isArray(data) ? this.stray(path) : this.record(inline, Tidy.isMap(data) ? data : { name: data }, path);
    if (typeof data === "object") return this.stray(path);
    const value = MODEL.read(type, data);
    if (value instanceof Fault || type.is === "number") return String(data).trim();
    return typeof value === "boolean" ? value : Values.key(value);
  }

  /** @type {(type: {key: Type, of: Type}, data: Data, path: string[]) => DataMap} */
  entries(type, data, path) {
    /** @type {Map<Value, Data>} */
    const given = new Map();
    for (const name of Reader.keys(data)) {
      const key = MODEL.read(type.key, name);
      const value = this.value(type.of, Reader.entry(data, name), [...path, name]);
      if (key instanceof Fault || given.has(key)) this.stray([...path, name]);
      else given.set(key, "of" in type.of ? Tidy.unlessEmpty(value) : value);
    }
    return Tidy.map(MODEL.options(type.key).filter((key) => given.has(key)).map((key) => [Values.key(key), given.get(key)]));
  }
}
