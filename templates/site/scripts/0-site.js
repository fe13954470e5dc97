// What the site's scripts share. The files of this folder are joined into site/script.js.

/**
 * The shard of one reference page. Each record is its id, name, aliases, values (one for each label) and description,
 * and the words of its inline records.
 * @typedef {[string, string, string, string[], string, string]} SiteRecord
 * @typedef {{page: string, kind: string, shards: string[], labels: string[], columns: ShardColumn[], records: SiteRecord[]}} RecordShard
 */

/**
 * What the values under one label are. Those whose words do not tell all are listed: their words, the numbers that they
 * sort by, and the words of their items.
 * @typedef {{holds: "number" | "boolean" | "choice" | "text", values: [string, string, string[]][]}} ShardColumn
 */

/**
 * A shard of other pages: each one's address and title, and the anchor, title and words of each of its sections.
 * @typedef {[string, string, [string, string, string][]][]} SectionShard
 */

const Site = (() => {
  /** From this page to the game's folder. */
  const root = document.documentElement.dataset.root ?? "";
  /** @type {Map<string, Promise<any>>} */
  const loads = new Map();
  /** @type {WeakMap<Element, unknown>} */
  const received = new WeakMap();

  return {
    root,
    isRightToLeft: document.dir === "rtl",

    /**
     * Runs a script of the site once, and gives what it passed to `Site.receive`. A page on disk can fetch nothing else.
     * @param {string} path from the game's folder
     * @returns {Promise<any>}
     */
    load(path) {
      const load = loads.get(path) ?? new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: root + path });
        script.onload = () => resolve(received.get(script));
        script.onerror = () => {
          loads.delete(path);
          reject(new Error(`${path} did not load`));
        };
        document.head.append(script);
      });
      loads.set(path, load);
      return load;
    },

    /** @param {unknown} data */
    receive(data) {
      if (document.currentScript) received.set(document.currentScript, data);
    },

    /**
     * The label and the words of each of a record's values. What is absent or false goes without saying.
     * @param {RecordShard} shard
     * @param {string[]} values
     */
    facts({ labels, columns }, values) {
      const isFalse = (/** @type {ShardColumn} */ column, /** @type {string} */ value) =>
        column.holds === "boolean" && column.values.some(([words, rank]) => words === value && rank === "0");
      return values.flatMap((value, at) => (value && !isFalse(columns[at], value) ? [[labels[at], value]] : []));
    },

    /**
     * Makes an element. Strings among its children stay text.
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag
     * @param {Record<string, string>} attributes
     * @param {(Node | string)[]} children
     */
    element(tag, attributes = {}, ...children) {
      const element = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.append(...children);
      return element;
    },

    /**
     * The key of a shortcut, in lower case. On a keyboard for another script, it is the Latin key in that place.
     * @param {KeyboardEvent} event
     */
    keyOf({ key = "", code }) {
      if (!/^[^\P{L}\p{sc=Latin}]|^\p{M}/u.test(key)) return key.toLowerCase();
      return code === "Slash" ? "/" : code.replace("Key", "").toLowerCase();
    },

    /**
     * Text as it is compared: without case, accents or apostrophes, and with one space before each word.
     * @param {string} text
     */
    fold(text) {
      const lower = ` ${text.toLowerCase()}`;
      return /[^ -~]/.test(lower) ? Letters.fold(lower) : lower.replace(/'/g, "").replace(/[^a-z0-9]{2,}|[^a-z0-9 ]/g, " ");
    },

    /**
     * A query as folded text holds it whole: from the start of a word, unless its script does not show where one starts.
     * @param {string} query
     */
    phrase(query) {
      const words = this.fold(query).trim();
      return Letters.startsAnywhere(words) ? words : ` ${words}`;
    },

    /** The words of a query, each of which folded text must hold. @param {string} query */
    terms(query) {
      return this.fold(query).split(" ").filter(Boolean).map((word) => this.phrase(Letters.withoutArticle(word)));
    },
  };
})();
