// Reads the part of YAML that character files use. Every scalar is read as its text.

class YamlReader {
  static QUOTED = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'/y;
  static KEY = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'[{#][^\n]*?) *:(?=\s)/y;
  static DEEPEST = 64;

  /** @type {(text: string) => Data} Throws an `Unreadable` that names the line. */
  static read(text) {
    const reader = new YamlReader(`${text.replace(/\r\n?/g, "\n").replace(/^---$/m, "").trimEnd()}\n`);
    const data = reader.block(-1);
    if (reader.nextIndent() >= 0) reader.fail();
    return data;
  }

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.at = 0;
    this.depth = 0;
  }

  /** @returns {never} */
  fail() {
    throw new Unreadable(`line ${this.text.slice(0, Math.min(this.at, this.text.length - 1)).split("\n").length} cannot be read`);
  }

  /** @param {RegExp} pattern A sticky one. */
  take(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** Skips blanks and comments, and gives the column reached, or -1 at the end. */
  nextIndent() {
    while (this.take(/\s+|#.*/y));
    return this.at < this.text.length ? this.at - this.text.lastIndexOf("\n", this.at - 1) - 1 : -1;
  }

  /** @param {RegExp} pattern */
  sees(pattern) {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** @param {string} written */
  scalar(written) {
    if (written.startsWith("'")) return written.slice(1, -1).replaceAll("''", "'");
    if (!written.startsWith('"')) return /^[&*!%@`]/.test(written) ? this.fail() : written;
    try {
      return String(JSON.parse(written));
    } catch {
      return this.fail();
    }
  }

  /** @type {(written: string) => Data} */
  value(written) {
    return /^(~|null|Null|NULL|)$/.test(written) ? null : this.scalar(written);
  }

  /** @type {(map: DataMap, key: string, read: () => Data) => void} */
  put(map, key, read) {
    if (key in map) this.fail();
    map[key] = read();
  }

  /** @type {(outer: number, isEntry?: boolean) => Data} What is indented further than `outer`. */
  block(outer, isEntry) {
    const indent = this.nextIndent();
    const isList = this.sees(/-\s/y);
    if (indent < 0 || (indent <= outer && !(isEntry && isList && indent === outer))) return null;
    if (++this.depth > YamlReader.DEEPEST) this.fail();
    /** @type {Data} */
    let data;
    if (isList) {
      data = [];
      while (this.nextIndent() === indent && this.take(/-(?=\s)/y)) data.push(this.block(indent));
    } else if (this.sees(YamlReader.KEY)) {
      data = /** @type {DataMap} */ (Object.create(null));
      while (this.nextIndent() === indent) {
        this.put(data, this.scalar((this.take(YamlReader.KEY) ?? this.fail())[1]), () => this.block(indent, true));
      }
    } else {
      data = this.sees(/["'[{]/y) ? this.flow() : this.words(outer);
    }
    this.depth--;
    return data;
  }

  /** @type {(outer: number) => Data} Plain text, or a `|` or `>` block, which may run on over lines. */
  words(outer) {
    const first = (this.take(/.*/y)?.[0] ?? "").replace(/\s+#.*/, "").trim();
    // A line that was indented by mistake must not pass for more of this text.
    if (!/^[|>]/.test(first) && this.sees(new RegExp(`\\n+ {${outer + 1},}[^#\\n]*:\\s`, "y"))) {
      this.nextIndent();
      this.fail();
    }
    const rest = (this.take(new RegExp(`(?:\\n+ {${outer + 1},}.*)*`, "y"))?.[0] ?? "").split("\n").slice(1);
    if (!/^[|>][-+]?$/.test(first)) {
      return this.value([first, ...rest.map((line) => line.replace(/(^|\s)#.*/, "").trim())].join(" ").trim());
    }
    const margin = rest.find((line) => line.trim())?.search(/\S/) ?? 0;
    const text = rest.map((line) => line.slice(margin)).join("\n").trimEnd();
    return first.startsWith("|") ? text : text.replace(/\n(\n*)/g, (_, more) => more || " ");
  }

  /** @returns {Data} */
  flow() {
    this.nextIndent();
    const opening = this.take(/[[{]/y)?.[0];
    if (!opening) return this.value((this.take(YamlReader.QUOTED) ?? this.take(/(?!["'])(?:[^,[\]{}:\n]|:(?=\S))+/y) ?? this.fail())[0].trim());
    if (++this.depth > YamlReader.DEEPEST) this.fail();
    const data = opening === "[" ? [] : Object.create(null);
    while (this.nextIndent() < 0 || !this.take(opening === "[" ? /]/y : /}/y)) {
      const item = this.flow();
      if (opening === "[") data.push(item);
      else this.put(data, String(item), () => (this.take(/ *:/y) ? this.flow() : this.fail()));
      this.nextIndent();
      if (!this.take(/,/y) && !this.sees(/[\]}]/y)) this.fail();
    }
    this.depth--;
    return data;
  }
}
