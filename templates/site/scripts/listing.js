// The records of the kind that a reference page shows, from all of that kind's pages.

/**
 * @typedef {object} ListedRecord
 * @property {string} id
 * @property {string} page Its address, from the game's folder.
 * @property {string} name
 * @property {string} aliases
 * @property {string[]} values The words of its value in each column.
 * @property {string} description
 * @property {string} inner The words of its inline records.
 */

/** @typedef {number[] | string | null} SortKey A number for each item, text, or nothing for a blank. */

class ListedColumn {
  /** As the book sorts. A code that names no language gets the order that suits most. */
  static collator = (() => {
    try {
      return new Intl.Collator([document.documentElement.lang, "en"], { numeric: true });
    } catch {
      return new Intl.Collator("en", { numeric: true });
    }
  })();

  /** @type {(text: string, rank: string | undefined, isFigure: boolean) => SortKey} */
  static sortKey(text, rank, isFigure) {
    if (rank) return rank.split(" ").map(Number);
    if (text === "—" || text === "") return null;
    return isFigure ? [parseFloat(text.replace(LANGUAGE.mark, "."))] : text;
  }

  /** @type {(a: SortKey, b: SortKey, direction?: number) => number} Blanks come last in either direction. */
  static compare(a, b, direction = 1) {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === "string" || typeof b === "string") return direction * ListedColumn.collator.compare(`${a}`, `${b}`);
    const at = a.findIndex((number, place) => place < b.length && number !== b[place]);
    return direction * (at < 0 ? a.length - b.length : a[at] - b[at]);
  }

  /** @param {number} at @param {RecordShard[]} shards @param {ListedRecord[]} records */
  constructor(at, shards, records) {
    this.at = at;
    this.label = shards[0].labels[at].trim();
    this.holds = shards[0].columns[at].holds;
    this.told = new Map(shards.flatMap(({ columns }) => columns[at].values).map(([words, rank, items]) => [words, { rank, items }]));
    this.values = new Set(records.map(({ values }) => values[at]));
  }

  /** @param {string} value */
  keyOf(value) {
    return ListedColumn.sortKey(value, this.told.get(value)?.rank, this.holds === "number");
  }

  /** @param {string} value The items of a list, the keys of a map, or else the value itself. */
  itemsOf(value) {
    const items = this.told.get(value)?.items;
    return items?.length ? items : [value].filter(Boolean);
  }

  /** Each item that some record has. */
  items() {
    return [...new Set([...this.values].flatMap((value) => this.itemsOf(value)))];
  }
}

class Listing {
  /** @type {Promise<Listing> | undefined} */
  static loading;

  static load() {
    const load = (/** @type {string} */ name) => /** @type {Promise<RecordShard>} */ (Site.load(`site/index/${name}.js`));
    // Some hosts drop `.html` from the page's own address.
    const page = location.pathname.split("/").pop()?.replace(/\.html$/, "");
    Listing.loading ??= load(`reference/${page}`)
      .then(async ({ shards }) => new Listing(await Promise.all(shards.map(load))))
      .catch((error) => {
        Listing.loading = undefined;
        throw error;
      });
    return Listing.loading;
  }

  /** @param {RecordShard[]} shards */
  constructor(shards) {
    /** @type {ListedRecord[]} */
    this.records = shards.flatMap(({ page, records }) =>
      records.map(([id, name, aliases, values, description, inner]) => ({ id, page, name, aliases, values, description, inner })),
    );
    this.columns = shards[0].labels.map((_, at) => new ListedColumn(at, shards, this.records));
    this.words = new WordFilter(this.columns);
  }

  /** @param {string} label */
  column(label) {
    return this.columns.find((column) => column.label === label);
  }
}
