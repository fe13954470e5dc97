// A roll not yet made: a sum of independent terms and a constant. With no terms it is a plain number.
// Its parts have the keys, in the same order, that the compiler writes. An `again` of Infinity is no cap.

/** @typedef {{total: number, chance: Exact}} Outcome */
/**
 * @typedef {{form: "numbered", sides: number}
 *   | {form: "digits", digits: number}
 *   | {form: "listed", faces: number[]}
 *   | {form: "weighted", outcomes: Outcome[]}
 *   | {form: "whole", dice: Dice}
 *   | {form: "rerolled", die: Die, faces: number[]}
 *   | {form: "exploding", die: Die, again: number}} Die
 */
/** @typedef {{form: "sum", count: number, die: Die}} Like Dice that are all alike. */
/** @typedef {{form: "highest" | "lowest", keep: number, pool: Like[], again: number}} Keep `again` is for the kept dice. */
/**
 * `chances` are those of one die: that it misses, hits, misses and adds a die, or hits and adds one.
 * @typedef {{form: "successes", count: number, die: Die, hits: number[], adds: number[], again: number, chances: Exact[]}} Successes
 */
/** @typedef {Like | Keep | Successes} Roll */
/** @typedef {{times: number, roll: Roll}} Term */
/** @typedef {number | Dice} Rollable */
/** @typedef {{low: number, high: number, endless: boolean}} Reach With no end, `high` is the total after one explosion. */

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

/** @type {(reach: Reach, count: number) => Reach} */
Rolls.scaled = function (reach, count) {
  return { low: reach.low * count, high: reach.high * count, endless: reach.endless };
};

/** @type {(reach: Reach, again: number) => Reach} */
Rolls.exploded = function (reach, again) {
  if (again === Infinity) return { low: reach.low, high: reach.high * 2, endless: true };
  return { low: reach.low * (reach.low === reach.high ? again + 1 : 1), high: reach.high * (again + 1), endless: reach.endless };
};

/** @type {(die: Die) => Reach} */
Rolls.reachOfDie = function (die) {
  if (die.form === "numbered") return { low: 1, high: die.sides, endless: false };
  if (die.form === "digits") return Rolls.scaled({ low: 1, high: 6, endless: false }, die.digits === 2 ? 11 : 111);
  if (die.form === "listed") return { low: die.faces[0], high: die.faces[die.faces.length - 1], endless: false };
  if (die.form === "weighted") return { low: die.outcomes[0].total, high: die.outcomes[die.outcomes.length - 1].total, endless: false };
  if (die.form === "rerolled") return Rolls.reachOfDie(die.die);
  if (die.form === "exploding") return Rolls.exploded(Rolls.reachOfDie(die.die), die.again);
  var usual = Rolls.usualBounds(die.dice);
  return { low: usual[0], high: usual[1], endless: Rolls.bounds(die.dice)[1] === Infinity };
};

/** @type {(roll: Keep) => Reach} */
Rolls.reachOfKept = function (roll) {
  /** @type {Reach[]} */
  var highs = [];
  roll.pool.forEach(function (like) {
    var reach = Rolls.exploded(Rolls.reachOfDie(like.die), roll.again);
    for (var n = 0; n < like.count; n++) highs.push(reach);
  });
  var lows = highs.slice().sort(function (a, b) { return a.low - b.low; });
  highs.sort(function (a, b) { return Number(a.endless) - Number(b.endless) || a.high - b.high; });
  var first = roll.form === "highest" ? lows.length - roll.keep : 0;
  var sum = { low: 0, high: 0, endless: false };
  for (var at = first; at < first + roll.keep; at++) {
    sum = { low: sum.low + lows[at].low, high: sum.high + highs[at].high, endless: sum.endless || highs[at].endless };
  }
  return sum;
};

/** @type {(roll: Roll) => Reach} */
Rolls.reach = function (roll) {
  if ("pool" in roll) return Rolls.reachOfKept(roll);
  if (roll.form === "sum") return Rolls.scaled(Rolls.reachOfDie(roll.die), roll.count);
  var capped = roll.again !== Infinity;
  var rolls = capped ? roll.again + 1 : 2;
  var leastWithHit = roll.chances[1] ? 1 : rolls;
  var low = roll.chances[0] || (roll.chances[2] && capped) ? 0 : leastWithHit;
  return Rolls.scaled({ low: low, high: roll.chances[3] ? rolls : 1, endless: Boolean(roll.chances[3]) && !capped }, roll.count);
};

/** @type {(dice: Dice) => number[]} The least and the greatest total, where an explosion with no cap counts as one. */
Rolls.usualBounds = function (dice) {
  return dice.terms.reduce(function (bounds, term) {
    var ends = Rolls.scaled(Rolls.reach(term.roll), term.times);
    return [bounds[0] + Math.min(ends.low, ends.high), bounds[1] + Math.max(ends.low, ends.high)];
  }, [dice.constant, dice.constant]);
};

/** @type {(dice: Dice) => number[]} The least and the greatest total, which may be infinite. */
Rolls.bounds = function (dice) {
  var bounds = Rolls.usualBounds(dice);
  dice.terms.forEach(function (term) {
    if (Rolls.reach(term.roll).endless) bounds[Number(term.times > 0)] = term.times * Infinity;
  });
  return bounds;
};

/** @type {(die: Die) => Die} The die that is thrown, without what is then done with it. */
Rolls.bare = function (die) {
  return "die" in die ? Rolls.bare(die.die) : die;
};

/** @type {(terms: Term[], layers: number) => number} How many dice they throw. They may lie only so deep. */
Rolls.count = function (terms, layers) {
  var count = 0;
  terms.forEach(function (term) {
    /** @type {{count: number, die: Die}[]} */
    var groups = "pool" in term.roll ? term.roll.pool : [term.roll];
    groups.forEach(function (like) {
      var depth = layers;
      for (var die = like.die; "die" in die; die = die.die) depth++;
      if (depth > LIMITS.layers) throw TOO_LARGE;
      count += like.count * (die.form === "whole" ? Rolls.count(die.dice.terms, depth + 1) : 1);
    });
  });
  return count;
};

/** @type {(terms: Term[], constant: number) => Rollable} Orders and merges the terms, within the limits. */
Rolls.tidy = function (terms, constant) {
  if (Rolls.count(terms, 0) > LIMITS.dice) throw TOO_LARGE;
  var extent = Math.abs(constant);
  var ranked = terms.map(function (term, at) {
    var reach = Rolls.reach(term.roll);
    var die = term.roll.form === "sum" ? term.roll.die : null;
    extent += Math.abs(term.times) * Math.max(Math.abs(reach.low), Math.abs(reach.high), 1);
    var top = die ? Rolls.reachOfDie(Rolls.bare(die)).high : LIMITS.total + 1;
    return { term: term, at: at, top: top, plain: Number(die !== null && die.form === "numbered") };
  });
  if (extent > LIMITS.total) throw TOO_LARGE;
  ranked.sort(function (a, b) {
    var bySign = Number(a.term.times < 0) - Number(b.term.times < 0);
    return bySign || b.top - a.top || a.plain - b.plain || b.term.times - a.term.times || a.at - b.at;
  });
  /** @type {Term[]} */
  var merged = [];
  ranked.forEach(function (entry) {
    var roll = entry.term.roll;
    var last = merged[merged.length - 1];
    var follows = last && last.times === entry.term.times;
    if (follows && last.roll.form === "sum" && roll.form === "sum" && JSON.stringify(last.roll.die) === JSON.stringify(roll.die)) {
      merged[merged.length - 1] = { times: last.times, roll: Rolls.like(last.roll.count + roll.count, roll.die) };
    } else {
      merged.push(entry.term);
    }
  });
  return merged.length > 0 ? new Dice(merged, Num.safe(constant)) : Num.safe(constant);
};

/** @type {(count: number, die: Die) => Like} */
Rolls.like = function (count, die) {
  return { form: "sum", count: count, die: die };
};

/** @param {Roll[]} rolls */
Rolls.sum = function (rolls) {
  return Rolls.tidy(rolls.map(function (roll) { return { times: 1, roll: roll }; }), 0);
};

/** @type {(count: number, die: Die) => Rollable} */
Rolls.of = function (count, die) {
  return count === 0 ? 0 : Rolls.sum([Rolls.like(count, die)]);
};

/** @type {(count: number, sides: number) => Rollable} */
Rolls.plain = function (count, sides) {
  if (count < 0 || sides < 1) Ops.fail(say("fault.dice", { count: count, sides: sides }));
  if (sides > LIMITS.sides) throw TOO_LARGE;
  return Rolls.of(count, { form: "numbered", sides: sides });
};

/** @type {(dice: Rollable) => never} */
Rolls.needsCap = function (dice) {
  return Ops.fail(say("fault.endless", { dice: Notation.show(dice) }));
};

/** @type {(count: number, dice: Rollable) => Rollable} That many rolls, each of which is one die of a pool. */
Rolls.repeated = function (count, dice) {
  if (count < 0) Ops.fail(say("fault.rolls", { dice: Notation.show(dice), count: count }));
  if (typeof dice === "number") return Rolls.times(dice, count);
  var roll = dice.terms[0].roll;
  var isAlone = dice.terms.length === 1 && dice.constant === 0 && dice.terms[0].times === 1;
  if (isAlone && roll.form === "sum" && roll.count === 1) return Rolls.of(count, roll.die);
  return isFinite(Rolls.bounds(dice)[0]) ? Rolls.of(count, { form: "whole", dice: dice }) : Rolls.needsCap(dice);
};

/** @type {(faces: number[], weights?: Exact[]) => Rollable} */
Rolls.faces = function (faces, weights) {
  if (faces.length === 0) Ops.fail(say("fault.no_faces"));
  if (!weights) {
    if (faces.length > LIMITS.sides) throw TOO_LARGE;
    return Rolls.of(1, { form: "listed", faces: faces.slice().sort(function (a, b) { return a - b; }) });
  }
  if (weights.length !== faces.length || Num.compare(Fn.min(weights), 0) <= 0) Ops.fail(say("fault.weights"));
  var all = Ops.number(Fn.sum(weights));
  var outcomes = Odds.gather(function (add) {
    weights.forEach(function (weight, at) { add(faces[at], Num.divide(weight, all)); });
  });
  return Rolls.of(1, { form: "weighted", outcomes: outcomes });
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
