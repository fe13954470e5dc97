// The text of a YAML scalar in each of its styles. Each reader starts at the scanner's place and moves it on.

const YamlScalars = {
  WORD: /(?:[^ \t\n:]|:(?=[^ \t\n]))+/y,
  WORD_IN_BRACKETS: /(?:[^ \t\n:,[\]{}]|:(?=[^ \t\n,?[\]{}]))+/y,
  /** @type {Record<string, string>} */
  ESCAPES: {
    ...{ 0: "\0", a: "\x07", b: "\b", t: "\t", "\t": "\t", n: "\n", v: "\v", f: "\f", r: "\r", e: "\x1b" },
    ...{ " ": " ", '"': '"', "/": "/", "\\": "\\", N: "\x85", _: "\xa0", L: "\u2028", P: "\u2029" },
  },

  /** @param {string} gap Between two words. One line break is a space, and each further one stays. */
  folded(gap) {
    const breaks = gap.split("\n").length - 1;
    return breaks === 0 ? gap : "\n".repeat(breaks - 1) || " ";
  },

  /** @param {YamlScanner} scanner */
  plain(scanner) {
    let [text, gap] = ["", ""];
    while (!scanner.sees(/#/y) && !scanner.seesMarker()) {
      const word = scanner.take(scanner.brackets.length > 0 ? YamlScalars.WORD_IN_BRACKETS : YamlScalars.WORD);
      if (scanner.brackets.length > 0 && scanner.sees(/:[,?[\]{}]/y)) scanner.fail(say("file.colon"));
      if (word === undefined) break;
      text += YamlScalars.folded(gap) + word;
      const { line } = scanner;
      gap = scanner.take(/[ \t\n]*/y) ?? "";
      const tabbed = gap.split("\n").findIndex((part, at) => at > 0 && part.slice(0, scanner.indent + 1).includes("\t"));
      if (tabbed > 0) scanner.fail(say("file.tab"), line + tabbed);
      if (scanner.brackets.length === 0 && scanner.column() <= scanner.indent) break;
    }
    scanner.mayStartKey = gap.includes("\n");
    return text;
  },

  /** @param {YamlScanner} scanner */
  quoted(scanner) {
    const { line } = scanner;
    const written = scanner.take(/"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'(?!')/y);
    if (!written || /\n(---|\.\.\.)[ \t\n]/.test(written)) return scanner.fail(say("file.open_quote"), line);
    const inner = written.slice(1, -1);
    if (written.startsWith("'")) return inner.replaceAll("''", "'").replace(/[ \t\n]+/g, YamlScalars.folded);
    return inner.replace(/[ \t\n]+|\\(?:\n[ \t\n]*|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g, (part) => {
      if (!part.startsWith("\\")) return YamlScalars.folded(part);
      if (part[1] === "\n") return "\n".repeat(part.split("\n").length - 2);
      const code = parseInt(part.slice(2), 16);
      if (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) return String.fromCodePoint(code);
      return YamlScalars.ESCAPES[part.slice(1)] ?? scanner.fail(say("file.escape", { text: part }), line);
    });
  },

  /** @param {YamlScanner} scanner After `|` or `>`. */
  block(scanner) {
    const header = scanner.take(/[|>](?:[-+][1-9]?|[1-9][-+]?)?[ \t]*/y) ?? "";
    scanner.comment();
    if (scanner.take(/\n|$/y) === undefined) scanner.fail(say("file.needs_quotes", { text: header[0] }));
    const stated = /\d/.exec(header);
    const margin = stated ? Math.max(scanner.indent, 0) + Number(stated[0]) : YamlScalars.margin(scanner);
    const indentation = new RegExp(` {0,${margin}}`, "y");
    const blankLines = () => {
      for (let blanks = ""; ; blanks += "\n") {
        scanner.take(indentation);
        if (scanner.column() < margin && scanner.sees(/\t/y)) scanner.fail(say("file.tab"));
        if (!scanner.take(/\n/y)) return blanks;
      }
    };
    let [text, ending, blanks, wasFlush] = ["", "", blankLines(), false];
    while (scanner.column() === margin && !scanner.sees(/$/y)) {
      const isFlush = !scanner.sees(/[ \t]/y);
      text += header.startsWith(">") && wasFlush && isFlush ? blanks || " " : ending + blanks;
      text += scanner.take(/[^\n]*/y);
      [ending, blanks, wasFlush] = [scanner.take(/\n/y) ?? "", blankLines(), isFlush];
    }
    return text + (header.includes("-") ? "" : ending) + (header.includes("+") ? blanks : "");
  },

  /** @param {YamlScanner} scanner That of a block's first line, or of a longer blank line above it. */
  margin(scanner) {
    const spaces = /[ \n]*/y;
    spaces.lastIndex = scanner.at;
    const lines = (spaces.exec(scanner.text)?.[0] ?? "").split("\n");
    if (scanner.text[spaces.lastIndex] === "\t") scanner.fail(say("file.tab"), scanner.line + lines.length - 1);
    return lines.reduce((most, line) => Math.max(most, line.length), Math.max(scanner.indent + 1, 1));
  },
};
