// Throws dice, and keeps each face that came up.

/** @typedef {{die: string, face: number, isOut?: boolean, isExtra?: boolean, isHit?: boolean}} Face `isOut` if it was dropped or rolled again. */
/** @typedef {{total: number, faces: Face[]}} Thrown */

const Throws = {
  /** @param {number} sides Gives one of them, counting from 0. */
  pick(sides) {
    return Math.floor(Math.random() * sides);
  },

  /** @type {(parts: Thrown[]) => Thrown} */
  sum(parts) {
    return { total: parts.reduce((sum, { total }) => sum + total, 0), faces: parts.flatMap(({ faces }) => faces) };
  },

  /** @type {(thrown: Thrown, flags: Partial<Face>, total?: number) => Thrown} */
  flagged({ total: own, faces }, flags, total = own) {
    return { total, faces: faces.map((face) => ({ ...face, ...flags })) };
  },

  /** @type {(die: Die) => Thrown} */
  die(die) {
    const plain = (/** @type {number} */ face) => ({ total: face, faces: [{ die: Notation.short(die).replace("d", () => say("grammar.die_letter")), face }] });
    if (die.form === "numbered") return plain(Throws.pick(die.sides) + 1);
    if (die.form === "digits") return plain(Number(Array.from({ length: die.digits }, () => Throws.pick(6) + 1).join("")));
    if (die.form === "listed") return plain(die.faces[Throws.pick(die.faces.length)]);
    if (die.form === "whole") return Throws.dice(die.dice);
    if (die.form === "exploding") return Throws.exploded(Throws.die(die.die), die.die, die.again);
    if (die.form === "rerolled") {
      const first = Throws.die(die.die);
      return die.faces.includes(first.total) ? Throws.sum([Throws.flagged(first, { isOut: true }, 0), Throws.die(die.die)]) : first;
    }
    let left = Math.random();
    const isReached = (/** @type {Outcome} */ { chance }) => (left -= Num.terms(chance).above / Num.terms(chance).below) < 0;
    return plain((die.outcomes.find(isReached) ?? die.outcomes[0]).total);
  },

  /** @type {(first: Thrown, die: Die, again: number) => Thrown} */
  exploded(first, die, again) {
    const [all, top] = [[first], Rolls.reachOfDie(die).high];
    while (all.length <= again && all[all.length - 1].total === top) all.push(Throws.flagged(Throws.die(die), { isExtra: true }));
    return Throws.sum(all);
  },

  /** @type {(roll: Keep) => Thrown} */
  kept({ form, keep, pool, again }) {
    const all = pool.flatMap(({ count, die }) => Array.from({ length: count }, () => Throws.die(die)));
    const kept = all.toSorted((a, b) => (form === "highest" ? b.total - a.total : a.total - b.total)).slice(0, keep);
    return Throws.sum(all.map((one) => (kept.includes(one) ? Throws.exploded(one, pool[0].die, again) : Throws.flagged(one, { isOut: true }, 0))));
  },

  /** @type {(roll: Successes) => Thrown} Of one die, and those that it adds. */
  successes({ die, hits, adds, again }) {
    const all = [Throws.die(die)];
    while (all.length <= again && adds.includes(all[all.length - 1].total)) all.push(Throws.flagged(Throws.die(die), { isExtra: true }));
    return Throws.sum(all.map((one) => Throws.flagged(one, { isHit: hits.includes(one.total) }, Number(hits.includes(one.total)))));
  },

  /** @type {(roll: Roll) => Thrown} */
  roll(roll) {
    if ("pool" in roll) return Throws.kept(roll);
    return Throws.sum(Array.from({ length: roll.count }, () => (roll.form === "sum" ? Throws.die(roll.die) : Throws.successes(roll))));
  },

  /** @type {(dice: Dice) => Thrown} */
  dice({ terms, constant }) {
    const parts = terms.map(({ times, roll }) => ({ times, ...Throws.roll(roll) })).map(({ times, total, faces }) => ({ total: times * total, faces }));
    return Throws.sum([...parts, { total: constant, faces: [] }]);
  },
};
