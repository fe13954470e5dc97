// Cuts YAML into tokens, in which indentation has become brackets of its own.

/**
 * @typedef {object} YamlToken
 * @property {string} is A sign as written, or `plain` or `text` for a scalar, `map` or `list` where an indented one
 *   opens, `end` where it closes, or `eof`. A key always has a `?` before it.
 * @property {number} line
 * @property {string} text Of a scalar, an anchor, an alias or a tag.
 */
/** @typedef {{token: number, at: number, line: number, column: number, isNeeded: boolean}} YamlKey It is one if a colon follows. */

class YamlScanner {
  static DEEPEST = 64;
  /** YAML's own limit on a key that has no `?`. */
  static LONGEST_KEY = 1024;

  /** @param {string} text With `\n` ending its lines. */
  constructor(text) {
    this.text = text;
    this.at = 0;
    this.line = 1;
    this.lineStart = 0;
    /** @type {YamlToken[]} */
    this.tokens = [];
    /** @type {{line: number, text: string, isBeside: boolean}[]} */
    this.comments = [];
    this.indent = -1;
    /** @type {number[]} */
    this.outerIndents = [];
    /** @type {number[]} The line of each that is open. */
    this.brackets = [];
    /** @type {(YamlKey | null)[]} One outside the brackets, and one inside each. */
    this.keys = [null];
    this.mayStartKey = true;
  }

  /** @type {(why: string, line?: number) => never} */
  fail(why, line = this.line) {
    throw new Unreadable(say("file.unread", { line, reason: why }));
  }

  column() {
    return this.at - this.lineStart;
  }

  /** @param {RegExp} pattern A sticky one. */
  sees(pattern) {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    if (!this.sees(pattern)) return undefined;
    const found = this.text.slice(this.at, pattern.lastIndex);
    for (let at = found.indexOf("\n"); at >= 0; at = found.indexOf("\n", at + 1)) {
      this.line++;
      this.lineStart = this.at + at + 1;
    }
    this.at += found.length;
    return found;
  }

  seesMarker() {
    return this.column() === 0 && this.sees(/(---|\.\.\.)(?![^ \t\n])/y);
  }

  comment() {
    if (!this.sees(/#/y)) return;
    const isBeside = this.text.slice(this.lineStart, this.at).trim() !== "";
    this.comments.push({ line: this.line, text: this.take(/[^\n]*/y)?.trimEnd() ?? "", isBeside });
  }

  /** @type {(is: string, text?: string, line?: number) => void} */
  add(is, text = "", line = this.line) {
    this.tokens.push({ is, line, text });
  }

  /** Throws an `Unreadable` that names the line. */
  scan() {
    // Some are line breaks to YAML and not to an editor, and the rest are refused by it.
    const odd = /[^\t\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u.exec(this.text);
    if (odd) this.fail(say("file.control"), this.text.slice(0, odd.index).split("\n").length);
    for (this.skipLayout(); this.at < this.text.length; this.skipLayout()) {
      this.closeIndents(this.column());
      if (!this.marker() && !this.bracket() && !this.sign()) this.value();
    }
    if (this.brackets.length > 0) this.fail(say("file.open_bracket"), this.brackets.at(-1));
    this.dropKey();
    this.closeIndents(-1);
    this.add("eof");
    return this.tokens;
  }

  skipLayout() {
    for (;;) {
      this.take(this.brackets.length > 0 || !this.mayStartKey ? /[ \t]*/y : / */y);
      this.comment();
      if (!this.take(/\n/y)) break;
      if (this.brackets.length === 0) this.mayStartKey = true;
    }
    this.keys.forEach((key, level) => {
      if (key && (key.line < this.line || key.at + YamlScanner.LONGEST_KEY < this.at)) this.dropKey(level);
    });
  }

  dropKey(level = this.brackets.length) {
    const key = this.keys[level];
    if (key?.isNeeded) this.fail(say("file.no_value"), key.line);
    this.keys[level] = null;
  }

  /** What comes next may turn out to be a key. */
  noteKey() {
    if (this.mayStartKey) {
      this.dropKey();
      const [column, level] = [this.column(), this.brackets.length];
      this.keys[level] = { token: this.tokens.length, at: this.at, line: this.line, column, isNeeded: level === 0 && column === this.indent };
    }
    this.mayStartKey = false;
  }

  /** @type {(is: string, column: number, before?: number) => void} */
  openIndent(is, column, before = this.tokens.length) {
    if (this.brackets.length > 0 || column <= this.indent) return;
    if (this.outerIndents.push(this.indent) > YamlScanner.DEEPEST) this.fail(say("file.deep"));
    this.indent = column;
    this.tokens.splice(before, 0, { is, line: this.line, text: "" });
  }

  /** @param {number} column */
  closeIndents(column) {
    while (this.brackets.length === 0 && this.indent > column) {
      this.add("end");
      this.indent = this.outerIndents.pop() ?? -1;
    }
  }

  /** `---`, `...` or the version of YAML. */
  marker() {
    if (!this.seesMarker() && !(this.column() === 0 && this.sees(/%/y))) return false;
    this.closeIndents(-1);
    this.dropKey();
    this.mayStartKey = false;
    const marker = this.take(/---|\.\.\.|%YAML +1\.[12](?= *\n| +#)/y) ?? this.fail(say("file.directive"));
    this.add(marker.startsWith("%") ? "%" : marker);
    return true;
  }

  bracket() {
    const sign = this.text[this.at];
    if (sign === "[" || sign === "{") {
      this.noteKey();
      this.keys.push(null);
      if (this.brackets.push(this.line) > YamlScanner.DEEPEST) this.fail(say("file.deep"));
    } else if (sign === "]" || sign === "}" || sign === ",") {
      if (this.brackets.length === 0) this.fail(say("file.stray", { text: sign }));
      this.dropKey();
      if (sign !== ",") [this.keys, this.brackets].forEach((open) => open.pop());
    } else {
      return false;
    }
    this.mayStartKey = sign !== "]" && sign !== "}";
    this.at++;
    this.add(sign);
    return true;
  }

  /** `-`, `?` or `:`. */
  sign() {
    const [sign, level] = [this.text[this.at], this.brackets.length];
    if (!this.sees(level > 0 ? /[?:]|-(?![^ \t\n])/y : /[-?:](?![^ \t\n])/y)) return false;
    const key = sign === ":" && this.keys[level];
    if (key) {
      this.tokens.splice(key.token, 0, { is: "?", line: key.line, text: "" });
      this.openIndent("map", key.column, key.token);
      this.keys[level] = null;
    } else {
      if (level === 0 && !this.mayStartKey) this.fail(say("file.out_of_place", { text: sign }));
      this.openIndent(sign === "-" ? "list" : "map", this.column());
      this.dropKey();
    }
    this.mayStartKey = !key && level === 0;
    this.at++;
    this.add(sign);
    return true;
  }

  /** A scalar, or what stands before or for a value. */
  value() {
    const [sign, line] = [this.text[this.at], this.line];
    if (this.brackets.length === 0 && (sign === "|" || sign === ">")) {
      this.dropKey();
      this.mayStartKey = true;
      return this.add("text", YamlScalars.block(this), line);
    }
    this.noteKey();
    const name = this.take(/[&*][\w-]+(?![^ \t\n?:,\]}%@`])|!!str(?=[ \t\n])/y);
    if (name) this.add(sign, name.slice(1));
    else if (sign === '"' || sign === "'") this.add("text", YamlScalars.quoted(this), line);
    else if (sign === "\t") this.fail(say("file.tab"));
    else if ("&*!|>%@`".includes(sign)) this.fail(say("file.needs_quotes", { text: sign }));
    else this.add("plain", YamlScalars.plain(this), line);
  }
}
