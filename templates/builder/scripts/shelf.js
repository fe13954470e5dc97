// The characters that this browser keeps. Each has a key of its own, so that opening one never replaces another.

/** @typedef {Record<string, string>} Marks What is noted on the sheet and read by no formula, by the name of its place. */
/**
 * @typedef {object} Held A character, with what goes with it.
 * @property {Data} data
 * @property {FileComment[]} [comments] Those of the file that it came from.
 * @property {Marks} [marks]
 * @property {Rolled[]} [log]
 * @property {boolean} [isPlaying]
 * @property {boolean} [isSaved] Whether a file holds it as it is.
 */
/** @typedef {Held & {key: string, time: number, title: string, path: string, kind?: string}} Kept */

const Shelf = {
  PREFIX: `rulesmith/${GAME.id}/character/`,
  hasAskedToPersist: false,

  /**
   * A browser may forbid storage or have no room, and what it holds may be damaged.
   * @template T
   * @param {() => T} work
   */
  attempt(work) {
    try {
      return work();
    } catch {
      return undefined;
    }
  },

  /** @returns {Kept[]} Those of every game on this host, the latest first. */
  everything() {
    const keys = (Shelf.attempt(() => Object.keys(localStorage)) ?? []).filter((key) => /^rulesmith\/.*\/character\//s.test(key));
    const kept = keys.map((key) => ({ ...Shelf.attempt(() => JSON.parse(localStorage[key])), key }));
    return kept.filter((one) => Reader.isMap(one.data)).sort((a, b) => b.time - a.time);
  },

  all() {
    return Shelf.everything().filter((kept) => Shelf.isOfThisGame(kept) && Shelf.kindOf(kept) === GAME.kind);
  },

  /** Another game's, or this one's from before its title and its address, or the kind's name, changed. Only the player can tell. */
  others() {
    return Shelf.everything().filter((kept) => !Shelf.isOfThisGame(kept) || !GAME.kinds.includes(Shelf.kindOf(kept)));
  },

  /** @param {Kept} kept */
  kindOf(kept) {
    return kept.kind ?? "characters";
  },

  /** @param {Kept} kept A game may be moved, retitled or given another folder, and two games may have folders of one name. */
  isOfThisGame(kept) {
    return [GAME.title, ...GAME.formerTitles].includes(kept.title) || (kept.path === location.pathname && kept.key.startsWith(Shelf.PREFIX));
  },

  /** @type {(held: Held) => Kept | undefined} One that holds just this, or this and its own comments and marks. */
  twin({ data, comments = [], marks = {} }) {
    const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);
    const has = (/** @type {unknown} */ own, /** @type {object} */ wanted) => Object.keys(wanted).length === 0 || same(own, wanted);
    return Shelf.all().find((kept) => same(kept.data, data) && has(kept.comments, comments) && has(kept.marks, marks));
  },

  newKey() {
    return Shelf.PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  },

  /** @type {(key: string, held: Held) => boolean} Whether it could. */
  keep(key, held) {
    const kept = JSON.stringify({ ...held, key: undefined, time: Date.now(), title: GAME.title, path: location.pathname, kind: GAME.kind });
    // Else a browser may clear a site's storage when it is short of room or, as Safari does, after a week without a visit.
    if (!Shelf.hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    Shelf.hasAskedToPersist = true;
    return Shelf.attempt(() => (localStorage.setItem(key, kept), true)) ?? false;
  },

  /** @param {string} key */
  remove(key) {
    Shelf.attempt(() => localStorage.removeItem(key));
  },

  /** @param {string} key Each tab has its own character open. */
  setOpen(key, page = location.pathname) {
    Shelf.attempt(() => sessionStorage.setItem(Shelf.PREFIX + page, key));
  },

  /** What this tab had open, or in a new tab the latest. */
  lastOpen() {
    const key = Shelf.attempt(() => sessionStorage.getItem(Shelf.PREFIX + location.pathname));
    return Shelf.all().find((kept) => !key || kept.key === key);
  },
};
