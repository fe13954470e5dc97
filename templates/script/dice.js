// A roll not yet made: a sum of independent terms and a constant. With no terms it is a plain number.

/** @typedef {{count: number, sides: number}} Plain */
/** @typedef {{total: number, chance: Exact}} Outcome */
/**
 * @typedef {{form: "plain", count: number, sides: number}
 *   | {form: "explode", count: number, sides: number, again: number}
 *   | {form: "highest" | "lowest", keep: number, pool: Plain[]}
 *   | {form: "weighted", outcomes: Outcome[]}} Roll
 */
/** @typedef {{times: number, roll: Roll}} Term */
/** @typedef {number | Dice} Rollable */

/**
 * @constructor
 * @param {Term[]} terms Added before subtracted, then largest dice first, with like dice merged.
 * @param {number} constant
 */
function Dice(terms, constant) {
  this.terms = terms;
  this.constant = constant;
}

var Rolls = {};

/** @param {Rollable} dice */
Rolls.parts = function (dice) {
  return typeof dice === "number" ? new Dice([], dice) : dice;
};

/** @param {Plain[]} pool The sides of each die, largest first. */
Rolls.sides = function (pool) {
  /** @type {number[]} */
  var sides = [];
  pool.forEach(function (plain) {
    for (var n = 0; n < plain.count; n++) sides.push(plain.sides);
  });
  return sides;
};

/** @type {(roll: Roll) => number} */
Rolls.count = function (roll) {
  if (roll.form === "weighted") return 1;
  return "pool" in roll ? Rolls.sides(roll.pool).length : roll.count;
};

/** @type {(roll: Roll) => [number, number]} */
Rolls.reach = function (roll) {
  if (roll.form === "weighted") return [roll.outcomes[0].total, roll.outcomes[roll.outcomes.length - 1].total];
  if ("pool" in roll) {
    var sides = Rolls.sides(roll.pool);
    var kept = roll.form === "highest" ? sides.slice(0, roll.keep) : sides.slice(sides.length - roll.keep);
    return [roll.keep, /** @type {number} */ (kept.reduce(function (a, b) { return a + b; }, 0))];
  }
  var most = roll.count * roll.sides * (roll.form === "explode" ? roll.again + 1 : 1);
  return [roll.sides === 1 ? most : roll.count, most];
};

/** @type {(dice: Dice) => number[]} The least and the greatest total. */
Rolls.bounds = function (dice) {
  return dice.terms.reduce(function (bounds, term) {
    var ends = Rolls.reach(term.roll).map(function (end) { return end * term.times; });
    return [bounds[0] + Math.min(ends[0], ends[1]), bounds[1] + Math.max(ends[0], ends[1])];
  }, [dice.constant, dice.constant]);
};

/** @type {(terms: Term[], constant: number) => Rollable} Orders and merges the terms, within the limits. */
Rolls.tidy = function (terms, constant) {
  var ranked = terms.map(function (term, at) {
    return { term: term, at: at, sides: term.roll.form === "plain" ? term.roll.sides : LIMITS.sides + 1 };
  });
  ranked.sort(function (a, b) {
    var bySign = Number(a.term.times < 0) - Number(b.term.times < 0);
    return bySign || b.sides - a.sides || b.term.times - a.term.times || a.at - b.at;
  });
  /** @type {Term[]} */
  var merged = [];
  var count = 0;
  var reach = Math.abs(constant);
  ranked.forEach(function (entry) {
    var times = entry.term.times;
    var roll = entry.term.roll;
    var last = merged[merged.length - 1];
    count += Rolls.count(roll);
    reach += Math.abs(times) * Math.max(Math.abs(Rolls.reach(roll)[0]), Math.abs(Rolls.reach(roll)[1]), 1);
    if (last && last.times === times && last.roll.form === "plain" && roll.form === "plain" && last.roll.sides === roll.sides) {
      merged[merged.length - 1] = { times: times, roll: { form: "plain", count: last.roll.count + roll.count, sides: roll.sides } };
    } else {
      merged.push(entry.term);
    }
  });
  if (count > LIMITS.dice || reach > LIMITS.total) throw TOO_LARGE;
  return merged.length > 0 ? new Dice(merged, Num.safe(constant)) : Num.safe(constant);
};

/** @param {Roll} roll */
Rolls.of = function (roll) {
  return Rolls.tidy([{ times: 1, roll: roll }], 0);
};

/** @type {(count: number, sides: number) => Rollable} */
Rolls.plain = function (count, sides) {
  if (count < 0 || sides < 1) throw new Fault("error", "cannot roll " + count + " dice of " + sides + " sides");
  if (sides > LIMITS.sides) throw TOO_LARGE;
  return count === 0 ? 0 : Rolls.of({ form: "plain", count: count, sides: sides });
};

/** @type {(a: Rollable, b: Rollable) => Rollable} */
Rolls.add = function (a, b) {
  return Rolls.tidy(Rolls.parts(a).terms.concat(Rolls.parts(b).terms), Rolls.parts(a).constant + Rolls.parts(b).constant);
};

/** @type {(dice: Rollable, factor: number) => Rollable} */
Rolls.times = function (dice, factor) {
  var terms = Rolls.parts(dice).terms.map(function (term) { return { times: term.times * factor, roll: term.roll }; });
  return factor === 0 ? 0 : Rolls.tidy(terms, Rolls.parts(dice).constant * factor);
};

/** @type {(dice: Rollable) => Plain[]} */
Rolls.pool = function (dice) {
  var misuse = new Fault("error", Rolls.show(dice) + " is not a pool of plain dice");
  if (Rolls.parts(dice).constant !== 0) throw misuse;
  return Rolls.parts(dice).terms.map(function (term) {
    if (term.times !== 1 || term.roll.form !== "plain") throw misuse;
    return term.roll;
  });
};

/** @type {(form: "highest" | "lowest", keep: number, dice: Rollable) => Rollable} */
Rolls.keep = function (form, keep, dice) {
  var pool = Rolls.pool(dice);
  var count = Rolls.sides(pool).length;
  if (count > LIMITS.pool) throw TOO_LARGE;
  if (keep < 0 || keep > count) throw new Fault("error", "cannot keep " + keep + " of " + count + " dice");
  if (keep === 0) return 0;
  return keep === count ? dice : Rolls.of({ form: form, keep: keep, pool: pool });
};

/** @type {(dice: Rollable, again: number) => Rollable} */
Rolls.explode = function (dice, again) {
  if (again > LIMITS.explosions) throw TOO_LARGE;
  if (again < 0) throw new Fault("error", "a die cannot roll again " + again + " times");
  /** @type {Term[]} */
  var terms = Rolls.pool(dice).map(function (plain) {
    return { times: 1, roll: { form: "explode", count: plain.count, sides: plain.sides, again: again } };
  });
  return again === 0 ? dice : Rolls.tidy(terms, 0);
};

/** @type {(roll: Roll) => string} */
Rolls.showOne = function (roll) {
  /** @param {Plain} dice */
  function plain(dice) {
    return dice.count + "d" + dice.sides;
  }
  if (roll.form === "weighted") return "a roll from " + Rolls.reach(roll).map(Num.digits).join(" to ");
  if ("pool" in roll) return roll.form + "(" + roll.keep + ", " + roll.pool.map(plain).join(" + ") + ")";
  return roll.form === "plain" ? plain(roll) : "explode(" + plain(roll) + ", " + roll.again + ")";
};

/** @type {(dice: Rollable) => string} */
Rolls.show = function (dice) {
  if (typeof dice === "number") return Num.show(dice);
  var terms = dice.terms.map(function (term, at) {
    var sign = [["", "-"], [" + ", " - "]][Number(at > 0)][Number(term.times < 0)];
    return sign + Rolls.showOne(term.roll) + (Math.abs(term.times) === 1 ? "" : " * " + Num.show(Math.abs(term.times)));
  });
  var constant = (dice.constant < 0 ? " - " : " + ") + Num.show(Math.abs(dice.constant));
  return terms.join("") + (dice.constant === 0 ? "" : constant);
};
