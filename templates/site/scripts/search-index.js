// Loads the site's words and finds those that match a query.

/**
 * A record or a section. `name`, `aliases` and `words` are folded, and `words` holds the other two.
 * @typedef {object} SearchItem
 * @property {string} page
 * @property {string} anchor
 * @property {string} title
 * @property {string} place
 * @property {() => string} text
 * @property {"record" | "section" | "reference"} sort The last is a formula, or a page of the reference.
 * @property {string} key Its name as one word in the singular.
 * @property {string} name
 * @property {string} aliases
 * @property {string} words
 */

const SearchIndex = (() => {
  /** Few enough that typing goes on while a large index loads. */
  const SHARDS_AT_ONCE = 4;
  /** In a shorter name, one letter is no slip. */
  const SHORTEST_SLIP = 4;
  const [BOOK_FIRST, RECORDS_FIRST] = [["section", "record", "reference"], ["record", "section", "reference"]];
  /** By shard, so that the order of results does not depend on which came first. @type {SearchItem[][]} */
  const shards = [];
  /** What the last query matched in each shard. A longer query can match only among those. */
  let last = { query: "", matches: /** @type {SearchItem[][]} */ ([]) };

  /** @param {string} term What its plural in `s` shares with its singular, which then finds both. */
  const stem = (term) => term.replace(/(?<=\p{L}{3})(ies|(?<=ss|[xz]|[cs]h)es|(?<!s)s)$/u, "");
  /** @param {string} folded */
  const keyOf = (folded) => stem(folded.replaceAll(" ", "")).replace(/(?<=\p{L}{3})(y|ie|(?<=[xz]|[cs]h)e)$/u, "");

  /** @param {RecordShard} shard @returns {SearchItem[]} */
  const recordsOf = (shard) =>
    shard.records.map(([anchor, name, aliases, values, description, inner]) => {
      const [facts, folded] = [() => Site.facts(shard, values).map((fact) => sayLabelled(fact[0], fact[1])), Site.fold(name)];
      const said = values.filter((_, at) => shard.columns[at].holds !== "boolean");
      return {
        page: shard.page,
        anchor,
        title: name || values.find(Boolean) || anchor,
        place: shard.kind,
        text: () => [aliases && say("card.aliases", { aliases }), description, ...facts(), inner].filter(Boolean).join(" · "),
        sort: "record",
        key: keyOf(folded),
        name: folded,
        aliases: aliases && Site.fold(aliases),
        words: Site.fold(`${name} ${aliases} ${said.join(" ")} ${description} ${inner}`),
      };
    });

  /** @param {SectionShard} pages @returns {SearchItem[]} */
  const sectionsOf = (pages) =>
    pages.flatMap(([page, place, sections]) =>
      sections.map(([anchor, title, text]) => ({
        page,
        anchor,
        title,
        place: place === title ? say("search.chapter") : place,
        text: () => text,
        sort: page.startsWith("reference/") ? "reference" : "section",
        key: keyOf(Site.fold(title)),
        name: Site.fold(title),
        aliases: "",
        words: Site.fold(`${title} ${text}`),
      })),
    );

  /**
   * Lower is better: the whole name, the name but for its spaces or a plural, its start, its words, an alias, the phrase
   * in the text, and the words anywhere.
   * @param {SearchItem} item @param {string[]} terms @param {string} phrase @param {string} key
   */
  const rank = (item, terms, phrase, key) => {
    const { name, aliases, words } = item;
    if (name.trim() === phrase.trimStart()) return 0;
    if (item.key === key) return 1;
    if (name.startsWith(phrase.trimStart(), 1)) return 2;
    if (terms.every((term) => name.includes(term))) return 3;
    if (aliases && terms.every((term) => aliases.includes(term) || name.includes(term))) return 4;
    if (words.includes(`${phrase} `) || words.endsWith(phrase)) return 5;
    return words.includes(phrase) ? 6 : 7;
  };

  /** @param {string} a @param {string} b Whether a letter added, dropped, changed or swapped makes one the other. */
  const isSlip = (a, b) => {
    if (Math.abs(a.length - b.length) > 1) return false;
    let at = 0;
    while (at < a.length && a[at] === b[at]) at += 1;
    const agreeAfter = (/** @type {number} */ inA, /** @type {number} */ inB) => a.slice(at + inA) === b.slice(at + inB);
    return agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2));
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

    stem,

    /** The best `most` matches, and how many there are in all. @param {string} typed @param {number} most */
    find(typed, most) {
      const [terms, phrase] = [Site.terms(typed).map(stem), Site.phrase(typed)];
      const [query, key] = [terms.join("|"), keyOf(phrase)];
      const known = query.startsWith(last.query) ? last.matches : [];
      const isMatch = (/** @type {SearchItem} */ item) => terms.every((term) => item.words.includes(term));
      last = { query, matches: shards.map((items, at) => (known[at] ?? items).filter(isMatch)) };
      const named = (/** @type {(item: SearchItem) => boolean} */ isNamed) => shards.flatMap((items) => items.filter(isNamed));
      let found = last.matches.flat().concat(named((item) => item.key === key && !isMatch(item)));
      if (!found.length && key.length >= SHORTEST_SLIP) found = named((item) => isSlip(item.key, key));
      /** @type {SearchItem[][]} */
      const ranked = [];
      for (const item of found) {
        const level = rank(item, terms, phrase, key);
        // The book leads among whole names and among mentions, and a record among parts of names.
        const order = level >= 2 && level <= 4 ? RECORDS_FIRST : BOOK_FIRST;
        const peers = (ranked[order.length * level + order.indexOf(item.sort)] ??= []);
        if (peers.length < most) peers.push(item);
      }
      return { best: ranked.flat().slice(0, most), count: found.length };
    },
  };
})();
