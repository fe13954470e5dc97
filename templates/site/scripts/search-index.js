// Loads the site's words and finds those that match a query.

/**
 * A record or a section. `name`, `aliases` and `words` are folded, and `words` holds the other two.
 * @typedef {object} SearchItem
 * @property {string} page
 * @property {string} anchor
 * @property {string} title
 * @property {string} place
 * @property {() => string} text
 * @property {boolean} isRecord
 * @property {string} name
 * @property {string} aliases
 * @property {string} words
 */

const SearchIndex = (() => {
  /** Few enough that typing goes on while a large index loads. */
  const SHARDS_AT_ONCE = 4;
  /** By shard, so that the order of results does not depend on which came first. @type {SearchItem[][]} */
  const shards = [];
  /** What the last query matched in each shard. A longer query can match only among those. */
  let last = { query: "", matches: /** @type {SearchItem[][]} */ ([]) };

  /** @param {RecordShard} shard @returns {SearchItem[]} */
  const recordsOf = ({ page, kind, labels, records }) =>
    records.map(([anchor, name, aliases, values, description, inner]) => {
      const facts = () => values.flatMap((value, at) => (value ? `${labels[at]}: ${value}` : []));
      return {
        page,
        anchor,
        title: name || values.find(Boolean) || anchor,
        place: kind,
        text: () => [aliases && `Also called ${aliases}`, description, ...facts(), inner].filter(Boolean).join(" · "),
        isRecord: true,
        name: Site.fold(name),
        aliases: aliases && Site.fold(aliases),
        words: Site.fold(`${name} ${aliases} ${values.join(" ")} ${description} ${inner}`),
      };
    });

  /** @param {SectionShard} pages @returns {SearchItem[]} */
  const sectionsOf = (pages) =>
    pages.flatMap(([page, place, sections]) =>
      sections.map(([anchor, title, text]) => ({
        page,
        anchor,
        title,
        place: place === title ? "Chapter" : place,
        text: () => text,
        isRecord: false,
        name: Site.fold(title),
        aliases: "",
        words: Site.fold(`${title} ${text}`),
      })),
    );

  /**
   * Lower is better: the whole name, its start, its words, an alias, the phrase in the text, and the words anywhere.
   * @param {SearchItem} item @param {string[]} terms @param {string} phrase
   */
  const rank = ({ name, aliases, words }, terms, phrase) => {
    if (name.startsWith(phrase)) return name.trimEnd().length === phrase.length ? 0 : 1;
    if (terms.every((term) => name.includes(term))) return 2;
    if (aliases && terms.every((term) => aliases.includes(term) || name.includes(term))) return 3;
    if (words.includes(`${phrase} `) || words.endsWith(phrase)) return 4;
    return words.includes(phrase) ? 5 : 6;
  };

  return {
    /** @param {() => void} onShard called as each one becomes searchable */
    async load(onShard) {
      /** @type {string[]} */
      const names = await Site.load("site/index/all.js");
      const waiting = names.entries();
      const work = async () => {
        for (const [at, name] of waiting) {
          const shard = await Site.load(`site/index/${name}.js`);
          shards[at] ??= Array.isArray(shard) ? sectionsOf(shard) : recordsOf(shard);
          onShard();
        }
      };
      await Promise.all(Array.from({ length: SHARDS_AT_ONCE }, work));
    },

    /** The best `most` matches, and how many there are in all. @param {string[]} terms @param {number} most */
    find(terms, most) {
      const [phrase, query] = [terms.join(""), terms.join("|")];
      const known = query.startsWith(last.query) ? last.matches : [];
      const isMatch = (/** @type {SearchItem} */ item) => terms.every((term) => item.words.includes(term));
      last = { query, matches: shards.map((items, at) => (known[at] ?? items).filter(isMatch)) };
      /** @type {SearchItem[][]} */
      const ranked = [];
      let count = 0;
      last.matches.forEach((items) => {
        count += items.length;
        for (const item of items) {
          const level = rank(item, terms, phrase);
          // A record leads among names, and the book among mentions.
          const peers = (ranked[2 * level + Number(level <= 3 !== item.isRecord)] ??= []);
          if (peers.length < most) peers.push(item);
        }
      });
      return { best: ranked.flat().slice(0, most), count };
    },
  };
})();
