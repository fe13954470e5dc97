// Reads what is typed in a reference page's filter.

/** @typedef {(record: ListedRecord) => boolean} RecordTest */

class WordFilter {
  static NUMBER = /((?<![\p{L}\p{N}])[-−]?\d+(?:[.,/]\d+)*(?![\p{L}\p{N}]))/u;
  /** Nobody types the whole of a longer value. */
  static LONGEST_VALUE = 48;

  /** @param {string} text As `Site.fold`, but a number such as 5.5, 1/4 or -2 stays whole, and a space ends each word. */
  static fold(text) {
    const parts = text.split(WordFilter.NUMBER).map((part, at) => (at % 2 ? ` ${part.replace("−", "-")}` : Site.fold(part)));
    return `${parts.join("")} `.replace(/ {2,}/g, " ");
  }

  /** @param {ListedColumn[]} columns */
  constructor(columns) {
    this.columns = columns;
    /** For each phrase that is a whole value or item, the values that have it, by column. @type {Map<string, Map<number, Set<string>>> | undefined} */
    this.phrases = undefined;
    /** @type {WeakMap<ListedRecord, {name: string, values: string, prose: string}>} */
    this.folded = new WeakMap();
  }

  gatherPhrases() {
    /** @type {Map<string, Map<number, Set<string>>>} */
    const phrases = new Map();
    for (const column of this.columns) {
      const label = WordFilter.fold(column.label.replace(/ \(.*\)$/, "")).trim();
      for (const value of column.values) {
        // A map's entries, such as "Wizard 3", stand between commas.
        const items = [value, ...column.itemsOf(value), ...(column.holds === "choice" ? value.split(/[,;] /) : [])];
        const folded = [...new Set(items)].filter((item) => item && item.length <= WordFilter.LONGEST_VALUE).map((item) => WordFilter.fold(item).trim());
        const isTrue = column.holds === "boolean" && column.told.get(value)?.rank === "1";
        for (const phrase of [...folded, ...folded.map((item) => `${label} ${item}`), ...(isTrue ? [label] : [])]) {
          const byColumn = phrases.get(phrase) ?? new Map();
          phrases.set(phrase, byColumn.set(column.at, (byColumn.get(column.at) ?? new Set()).add(value)));
        }
      }
    }
    return phrases;
  }

  /** @param {ListedRecord} record */
  wordsOf(record) {
    const words = this.folded.get(record) ?? {
      name: WordFilter.fold(`${record.name} · ${record.aliases}`),
      values: WordFilter.fold(`${record.values.join(" · ")} · ${record.inner}`),
      prose: WordFilter.fold(record.description),
    };
    this.folded.set(record, words);
    return words;
  }

  /** @type {(phrase: string) => RecordTest} A record must have that very value, or have it in its name. */
  asValue(phrase) {
    const byColumn = [...(this.phrases?.get(phrase) ?? [])];
    const inName = /\d$/.test(phrase) ? ` ${phrase} ` : Site.phrase(phrase);
    return (record) => byColumn.some(([at, values]) => values.has(record.values[at])) || this.wordsOf(record).name.includes(inName);
  }

  /** @type {(word: string) => RecordTest} */
  asWord(word) {
    // 3 finds "3rd" and "3 rounds", but not 30, 3.5 or 3d6.
    const number = /^[-\d.,/]+$/.test(word) && new RegExp(` ${word.replaceAll(".", "\\.")}(?![\\d.,/]|d\\d)`);
    const [start] = Site.terms(word);
    return (record) => {
      const { name, values, prose } = this.wordsOf(record);
      return number ? number.test(name) || number.test(values) : [name, values, prose].some((text) => text.includes(start));
    };
  }

  /** @param {string} query Each longest run of words that is some record's whole value is taken as that value. */
  tests(query) {
    const words = WordFilter.fold(query).split(" ").filter(Boolean);
    /** @type {RecordTest[]} */
    const tests = [];
    while (words.length) {
      const phrases = (this.phrases ??= this.gatherPhrases());
      const length = words.findLastIndex((_, at) => phrases.has(words.slice(0, at + 1).join(" "))) + 1;
      tests.push(length ? this.asValue(words.slice(0, length).join(" ")) : this.asWord(words[0]));
      words.splice(0, length || 1);
    }
    return tests;
  }
}
