// On a page that runs from right to left, keeps `+3` and `2d6 - 1` the right way round in whatever a script writes.
// The compiler has done so in the page itself, by the same rules: see `src/base/direction.rs`.
if (Site.isRightToLeft) {
  const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
  const FIGURE_OR_LETTER = /((?:(?<!\p{L})[-+−±×])?d?[\d¼-¾⅐-⅞](?:[.,:/⁄+−–×-]?[\d¼-¾⅐-⅞a-zA-Z%!])*(?<!!))|\p{L}/gu;
  const [IS_OPERATOR, ENDS_IN_OPERATOR, STARTS_WITH_OPERATOR] = [/^\s*[-+−×*/÷=]\s*$/, /[-+−×*/÷=]\s*$/, /^\s*[-+−×*/÷=]/];
  const LEFT_ALONE = "bdi[class], code, option, pre, script, style, svg, textarea";

  /** @param {string} text Each sum of figures, as the start and end of each of its terms. */
  const sumsIn = (text) => {
    /** @type {number[][][]} */
    const sums = [];
    let [followsWord, end] = [false, 0];
    for (const { 0: found, 1: figure, index } of text.matchAll(FIGURE_OR_LETTER)) {
      if (!figure) followsWord = !RIGHT_TO_LEFT.test(found);
      if (!figure || followsWord) continue;
      if (!sums.length || !IS_OPERATOR.test(text.slice(end, index))) sums.push([]);
      end = index + figure.length;
      sums[sums.length - 1].push([index, end]);
    }
    return sums;
  };

  /** @param {string} text Where a sum is only part of a formula in words, each of its terms stands alone. */
  const figuresIn = (text) =>
    sumsIn(text)
      .flatMap((sum) => {
        const [start, end] = [sum[0][0], sum[sum.length - 1][1]];
        return ENDS_IN_OPERATOR.test(text.slice(0, start)) || STARTS_WITH_OPERATOR.test(text.slice(end)) ? sum : [[start, end]];
      })
      .filter(([start, end]) => /[^\d.,]/.test(text.slice(start, end)));

  /**
   * A phrase in another language, such as one that is not yet translated, keeps its first number and its full stop.
   * @param {string} text
   */
  const foreignIn = (text) => {
    const start = text.search(/[-+−±×]?[\d¼-¾⅐-⅞]|[\p{L}(]/u);
    const words = text.slice(start).replace(/[-+−×*/÷=\s]+$/, "");
    return /^\P{L}|[.!?…]$/u.test(words) ? [[start, start + words.length]] : [];
  };

  /** @param {Text} node */
  const isolate = (node) => {
    const text = node.data;
    if (!/[\d¼-¾⅐-⅞.!?…]/.test(text) || !node.parentElement || node.parentElement.closest(LEFT_ALONE)) return;
    const isForeign = !RIGHT_TO_LEFT.test(text) && /\p{L}{2}/u.test(text);
    const whole = Site.element("bdi", { class: "words" });
    let copied = 0;
    for (const [start, end] of isForeign ? foreignIn(text) : figuresIn(text)) {
      whole.append(text.slice(copied, start), Site.element("bdi", { class: isForeign ? "foreign" : "sum" }, text.slice(start, end)));
      copied = end;
    }
    whole.append(text.slice(copied));
    if (copied > 0) node.replaceWith(whole);
  };

  /** @param {Node} node */
  const visit = (node) => (node instanceof Text ? isolate(node) : [...node.childNodes].forEach(visit));
  const observer = new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, addedNodes }) => [...addedNodes].map((node) => (node instanceof Text ? target : node)));
    for (const node of new Set(changed)) {
      node.normalize();
      visit(node);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
