// The characters that this browser keeps. Each has a key of its own, so that opening one never replaces another.

/** @typedef {{key: string, time: number, title: string, path: string, data: DataMap}} Kept */

const Shelf = {
  PREFIX: `rulesmith/${GAME.id}/character/`,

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
    return kept.filter((one) => Tidy.isMap(one.data) && Shelf.isOfThisGame(one)).sort((a, b) => b.time - a.time);
  },

  /** @param {Kept} kept Two games on one host may have folders of one name, and one game may be moved or retitled. */
  isOfThisGame(kept) {
    return kept.title === GAME.title || kept.path === location.pathname;
  },

  /** @param {DataMap} data The key of a character that is just the same, or else a new one. */
  keyFor(data) {
    const twin = Shelf.all().find((kept) => JSON.stringify(kept.data) === JSON.stringify(data));
    return twin?.key ?? Shelf.PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  },

  /** @type {(key: string, data: DataMap) => boolean} Whether it could. */
  keep(key, data) {
    const kept = JSON.stringify({ time: Date.now(), title: GAME.title, path: location.pathname, data });
    return Shelf.attempt(() => (localStorage.setItem(key, kept), true)) ?? false;
  },

  /** @param {string} key */
  remove(key) {
    Shelf.attempt(() => localStorage.removeItem(key));
  },

  /** @param {string} key Each tab has its own character open. */
  setOpen(key) {
    Shelf.attempt(() => sessionStorage.setItem(Shelf.PREFIX + location.pathname, key));
  },

  /** What this tab had open, or in a new tab the latest. */
  lastOpen() {
    const key = Shelf.attempt(() => sessionStorage.getItem(Shelf.PREFIX + location.pathname));
    return Shelf.all().find((kept) => !key || kept.key === key);
  },
};
