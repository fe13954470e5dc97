// The characters that this browser keeps. Each has a key of its own, so that opening one never replaces another.

/** @typedef {{key: string, time: number, data: DataMap}} Kept */

const Shelf = {
  PREFIX: `rulesmith/${GAME.id}/character/`,

  newKey() {
    return Shelf.PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  },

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

  /** @returns {Kept[]} The latest first. */
  all() {
    const keys = Shelf.attempt(() => Object.keys(localStorage)) ?? [];
    const kept = keys.filter((key) => key.startsWith(Shelf.PREFIX)).map((key) => ({ ...Shelf.attempt(() => JSON.parse(localStorage[key])), key }));
    return kept.filter(({ data }) => Tidy.isMap(data)).sort((a, b) => b.time - a.time);
  },

  /** @type {(key: string, data: DataMap) => boolean} Whether it could. */
  keep(key, data) {
    return Shelf.attempt(() => (localStorage.setItem(key, JSON.stringify({ time: Date.now(), data })), true)) ?? false;
  },

  /** @param {string} key */
  remove(key) {
    Shelf.attempt(() => localStorage.removeItem(key));
  },

  /** @param {string} key Each tab has its own character open. */
  setOpen(key) {
    Shelf.attempt(() => sessionStorage.setItem(Shelf.PREFIX, key));
  },

  /** What this tab had open, or in a new tab the latest. */
  lastOpen() {
    const key = Shelf.attempt(() => sessionStorage.getItem(Shelf.PREFIX));
    return Shelf.all().find((kept) => !key || kept.key === key);
  },
};
