// The words of a search result around its first match, with each match marked.

const excerptOf = (() => {
  const [WORDS_BEFORE, WORDS_SHOWN, LETTERS_BEFORE, LETTERS_SHOWN] = [6, 22, 16, 70];

  /** @param {string} text @param {string[]} terms */
  const isHit = (text, terms) => {
    const folded = Site.fold(text);
    return terms.some((term) => folded.includes(term));
  };

  /** @param {number} most @param {(count: number) => boolean} suffices The least count that does. */
  const least = (most, suffices) => {
    let [low, high] = [0, most];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (suffices(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };

  /** @param {string[]} letters @param {string[]} terms The start and end of the first match, if there is one. */
  const firstHit = (letters, terms) => {
    const holds = (/** @type {number} */ start, /** @type {number} */ end) => isHit(letters.slice(start, end).join(""), terms);
    if (!holds(0, letters.length)) return undefined;
    const end = least(letters.length, (count) => holds(0, count));
    return [end - least(end, (count) => holds(end - count, end)), end];
  };

  /** In a script with no spaces. @param {string[]} words @param {number} at @param {string[]} terms @param {string[]} unseen */
  const byLetters = (words, at, terms, unseen) => {
    const lettersOf = (/** @type {string} */ text) => text.match(/\P{M}\p{M}*/gu) ?? [];
    const start = Math.max(0, (firstHit(lettersOf(words[at]), unseen)?.[0] ?? 0) - LETTERS_BEFORE);
    const all = lettersOf(words.slice(at, at + WORDS_SHOWN).join(" "));
    const rest = all.slice(start, start + LETTERS_SHOWN);
    /** @type {(Node | string)[]} */
    const parts = [at + start > 0 ? "…" : ""];
    for (let hit = firstHit(rest, terms); hit; hit = firstHit(rest, terms)) {
      parts.push(rest.splice(0, hit[0]).join(""), Site.element("mark", {}, rest.splice(0, hit[1] - hit[0]).join("")));
    }
    return [...parts, rest.join(""), start + LETTERS_SHOWN < all.length || at + WORDS_SHOWN < words.length ? "…" : ""];
  };

  /** It starts near the first match that the title does not show. */
  return (/** @type {SearchItem} */ item, /** @type {string[]} */ terms) => {
    const [words, unseen] = [item.text().split(/\s+/), terms.filter((term) => !item.name.includes(term))];
    const at = unseen.length ? Math.max(0, words.findIndex((word) => isHit(word, unseen))) : 0;
    if (Letters.isUnspaced(words[at])) return byLetters(words, at, terms, unseen);
    const start = Math.max(0, at - WORDS_BEFORE);
    const marked = words.slice(start, start + WORDS_SHOWN).flatMap((word) => [isHit(word, terms) ? Site.element("mark", {}, word) : word, " "]);
    return [start > 0 ? "… " : "", ...marked, start + WORDS_SHOWN < words.length ? "…" : ""];
  };
})();
