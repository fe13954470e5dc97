// Reads YAML as the command line does, or names the line that it cannot read. Every scalar is read as its text.

/** @typedef {{line: number, parent: YamlEntry | null, holder: Data, key: string}} YamlEntry Of a map or a list. */

class YamlReader {
  /** What aliases may copy: a count of values and of their letters. */
  static MOST_COPIED = 2_000_000;

  /**
   * Throws an `Unreadable`. The doubts are what the command line warns of.
   * @type {(text: string) => {data: Data, comments: FileComment[], doubts: string[]}}
   */
  static read(text) {
    const scanner = new YamlScanner(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
    const reader = new YamlReader(scanner);
    const data = reader.document();
    const unused = [...reader.anchors].filter(([, anchor]) => !anchor.isUsed && typeof anchor.data === "string");
    const cuts = scanner.comments.filter(({ text, isBeside }) => isBeside && /^#[\p{L}\p{N}]/u.test(text));
    const doubts = [
      ...unused.map(([name, { line }]) => say("file.anchor", { line, name })),
      ...cuts.map(({ line, text }) => say("file.comment", { line, text })),
    ];
    return { data, comments: Comments.attach(scanner.comments, reader.entries), doubts };
  }

  /** @param {YamlScanner} scanner */
  constructor(scanner) {
    this.scanner = scanner;
    this.tokens = scanner.scan();
    this.at = 0;
    this.depth = 0;
    this.copied = 0;
    /** @type {Map<string, {line: number, data: Data, isUsed: boolean}>} */
    this.anchors = new Map();
    /** @type {YamlEntry[]} In the order written. */
    this.entries = [];
    /** @type {YamlEntry | null} */
    this.inside = null;
  }

  /** @type {(why?: string, line?: number) => never} */
  fail(why = say("file.misplaced"), line = this.tokens[this.at].line) {
    return this.scanner.fail(why, line);
  }

  /** @param {string[]} kinds */
  sees(...kinds) {
    return kinds.includes(this.tokens[this.at].is);
  }

  /** @param {string} kind */
  take(kind) {
    return this.sees(kind) ? this.tokens[this.at++] : undefined;
  }

  document() {
    if (this.take("%") && !this.sees("---")) this.fail(say("file.version"));
    this.take("---");
    const data = this.sees("---", "...", "eof") ? new NullWord("") : this.node();
    while (this.at > 0 && this.take("..."));
    if (this.sees("---")) this.fail(say("file.second_document"));
    return this.sees("eof") ? data : this.fail();
  }

  /** @type {(isEntry?: boolean) => Data} The value of a map's entry may be a list that is not indented. */
  node(isEntry) {
    const alias = this.take("*");
    if (alias) {
      const anchor = this.anchors.get(alias.text);
      if (anchor?.data === undefined) return this.fail(say("file.no_anchor", { text: alias.text }), alias.line);
      anchor.isUsed = true;
      return this.copy(anchor.data, this.depth, alias.line);
    }
    const [early, name] = [this.take("!"), this.take("&")];
    const tag = early ?? this.take("!");
    if (tag && !this.sees("plain", "text")) this.fail(say("file.tag"), tag.line);
    if (name && this.anchors.has(name.text)) this.fail(say("file.twice", { text: `&${name.text}` }), name.line);
    const anchor = { line: name?.line ?? 0, data: /** @type {Data} */ (undefined), isUsed: false };
    if (name) this.anchors.set(name.text, anchor);
    const scalar = this.take("plain") ?? this.take("text");
    if (scalar) anchor.data = scalar.is === "plain" && !tag && /^(~|null|Null|NULL)$/.test(scalar.text) ? new NullWord(scalar.text) : scalar.text;
    else if (this.sees("list", "map", "[", "{") || (isEntry && this.sees("-"))) anchor.data = this.collection();
    else anchor.data = name ? new NullWord("") : this.fail();
    return anchor.data;
  }

  /** @type {(data: Data, depth: number, line: number) => Data} */
  copy(data, depth, line) {
    this.copied += 20 + (typeof data === "string" ? data.length : 0);
    if (this.copied > YamlReader.MOST_COPIED || depth > YamlScanner.DEEPEST) this.fail(say("file.copies"), line);
    if (Array.isArray(data)) return data.map((item) => this.copy(item, depth + 1, line));
    if (!Reader.isMap(data)) return data;
    const map = Object.create(null);
    for (const key of Reader.keys(data)) {
      this.copied += key.length;
      map[key] = this.copy(Reader.entry(data, key), depth + 1, line);
    }
    return map;
  }

  /** @returns {Data} */
  collection() {
    if (++this.depth > YamlScanner.DEEPEST) this.fail(say("file.deep"));
    const opening = this.sees("-") ? "-" : this.tokens[this.at++].is;
    const closing = opening === "[" ? "]" : opening === "{" ? "}" : "end";
    const data = opening === "map" || opening === "{" ? Object.create(null) : [];
    /** @type {Data[]} */
    const merged = [];
    while (opening === "-" ? this.sees("-") : !this.take(closing)) {
      if (Array.isArray(data)) this.item(data, opening === "[");
      else this.pair(data, merged, opening === "{");
      if (closing !== "end" && !this.take(",") && !this.sees(closing)) this.fail(say("file.unparted", { text: closing }));
    }
    this.depth--;
    return YamlReader.merge(data, merged);
  }

  /** @type {(map: DataMap, merged: Data[]) => DataMap} A map's own entries win, and then those merged first. */
  static merge(map, merged) {
    for (const source of merged) for (const key of Reader.keys(source)) if (!(key in map)) map[key] = Reader.entry(source, key);
    return map;
  }

  /** @type {(holder: Data, key: string, line: number, read: () => Data) => Data} Notes where it stands, for the comments. */
  entry(holder, key, line, read) {
    const parent = this.inside;
    this.entries.push((this.inside = { line, parent, holder, key }));
    const data = read();
    this.inside = parent;
    return data;
  }

  /** @type {(list: Data[], isBracketed: boolean) => void} */
  item(list, isBracketed) {
    const { line } = this.tokens[this.at];
    const read = () => {
      if (!isBracketed && !this.take("-")) this.fail();
      if (!isBracketed) return this.sees("-", "?", ":", "end") ? new NullWord("") : this.node();
      if (!this.sees("?")) return this.node();
      const [map, merged] = [Object.create(null), /** @type {Data[]} */ ([])];
      this.pair(map, merged, true);
      return YamlReader.merge(map, merged);
    };
    list.push(this.entry(list, String(list.length), line, read));
  }

  /** @type {(map: DataMap, merged: Data[], isBracketed: boolean) => void} */
  pair(map, merged, isBracketed) {
    const { line } = this.tokens[this.at];
    const lacksColon = isBracketed ? say("file.no_colon", { braces: "{ }" }) : undefined;
    if (!this.take("?")) this.fail(lacksColon);
    const written = this.node();
    const key = written instanceof NullWord ? written.text : written;
    if (typeof key !== "string") return this.fail(say("file.key"), line);
    if (this.tokens[this.at - 1].is !== "text" && /^\s/.test(key)) this.fail(say("file.no_break"), line);
    if (this.tokens[this.at - 1].is !== "text" && key.includes(":{")) this.fail(say("file.colon"), line);
    if (!this.take(":")) this.fail(lacksColon, line);
    if (key in map) this.fail(say("file.twice", { text: key }), line);
    const isEmpty = isBracketed ? this.sees(",", "]", "}") : this.sees("?", ":", "end");
    const value = this.entry(map, key, line, () => (isEmpty ? new NullWord("") : this.node(!isBracketed)));
    if (key !== "<<") return void (map[key] = value);
    for (const source of Array.isArray(value) ? value : [value]) {
      if (Reader.isMap(source)) merged.push(source);
      else if (!(source instanceof NullWord)) this.fail(say("file.merge"), line);
    }
  }
}
