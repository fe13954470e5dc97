// The built-in functions, other than odds.

/** @typedef {Value | Loop} Items A list, a map's values, or a bare comprehension. */

var Fn = {};

/** @type {(items: Items, visit: (item: Value) => boolean | void) => boolean} */
Fn.visit = function (items, visit) {
  if (typeof items === "function") return items(visit);
  return Ops.each(items instanceof Mapping ? items.entries.map(Values.known) : items, visit);
};

/** @type {(items: Items) => Value[]} */
Fn.list = function (items) {
  /** @type {Value[]} */
  var list = [];
  Fn.visit(items, function (item) { list.push(item); });
  return list;
};

/** @type {(items: Items) => Value[]} */
Fn.unique = function (items) {
  /** @type {Record<string, boolean>} */
  var seen = {};
  return Fn.list(items).filter(function (item) {
    var hash = Values.unordered(item);
    return !seen[hash] && (seen[hash] = true);
  });
};

/** @param {Items} items */
Fn.count = function (items) {
  return Fn.list(items).length;
};

/** @type {(items: Items) => Value} */
Fn.sum = function (items) {
  /** @type {Value} */
  var sum = 0;
  Fn.visit(items, function (item) { sum = Ops.add(sum, item); });
  return sum;
};

/** @param {Items} items */
Fn.any = function (items) {
  return Fn.visit(items, Ops.truth);
};

/** @param {Items} items */
Fn.all = function (items) {
  return !Fn.visit(items, function (item) { return !Ops.truth(item); });
};

/** @type {(items: Items) => Value} */
Fn.first = function (items) {
  /** @type {Value} */
  var first = null;
  Fn.visit(items, function (item) {
    first = item;
    return true;
  });
  return first;
};

/** @type {(of: Items, sign: number) => Exact} */
Fn.extreme = function (of, sign) {
  if (Num.is(of)) return of;
  if (of instanceof Interval) {
    var end = sign < 0 ? of.low : of.high;
    return isFinite(end) ? end : Ops.fail(say("fault.open_range", { range: Values.show(of) }));
  }
  if (of instanceof Dice) {
    var bound = Rolls.bounds(of)[Number(sign > 0)];
    return isFinite(bound) ? Num.safe(bound) : Rolls.needsCap(of);
  }
  var numbers = Fn.list(of).map(Ops.number);
  if (numbers.length === 0) Ops.fail(say("fault.no_extreme"));
  return numbers.reduce(function (best, x) { return Num.compare(x, best) === sign ? x : best; }, numbers[0]);
};

/** @param {Items} of */
Fn.min = function (of) {
  return Fn.extreme(of, -1);
};

/** @param {Items} of */
Fn.max = function (of) {
  return Fn.extreme(of, 1);
};

/** @type {(x: Value, low: Value, high: Value) => Exact} */
Fn.clamp = function (x, low, high) {
  if (Ops.compare(low, ">", high)) Ops.fail(say("fault.clamp", { low: Readable.of(low), high: Readable.of(high) }));
  return Fn.min([Fn.max([x, low]), high]);
};

/** @param {Value} x */
Fn.floor = function (x) {
  return Num.floor(Ops.number(x));
};

/** @param {Value} x */
Fn.ceil = function (x) {
  return Num.safe(Fn.floor(x) + (typeof x === "number" ? 0 : 1));
};

/** @param {Value} x */
Fn.trunc = function (x) {
  return Fn.floor(x) < 0 ? Fn.ceil(x) : Fn.floor(x);
};

/** @param {Value} x */
Fn.round = function (x) {
  return Num.round(Ops.number(x));
};

/** @param {Value} x */
Fn.abs = function (x) {
  return Fn.floor(x) < 0 ? Ops.negate(x) : x;
};

/** @type {(table: Kind, slot: number, n: Value) => Entity} */
Fn.lookup = function (table, slot, n) {
  var number = Ops.number(n);
  for (var at = 0; at < table.records.length; at++) {
    var range = table.records[at].values[slot];
    if (range instanceof Interval && Ops.compare(number, "in", range)) return table.records[at];
  }
  return Ops.fail(say("fault.no_row", { table: table.title, number: Readable.of(number) }));
};

/** @type {(count: Value, sides: Value) => Rollable} */
Fn.dice = function (count, sides) {
  return Rolls.plain(Ops.whole(count), Ops.whole(sides));
};

/** @type {(keep: Value, pool: Value) => Rollable} */
Fn.highest = function (keep, pool) {
  return Pools.keep("highest", Ops.whole(keep), Ops.dice(pool));
};

/** @type {(keep: Value, pool: Value) => Rollable} */
Fn.lowest = function (keep, pool) {
  return Pools.keep("lowest", Ops.whole(keep), Ops.dice(pool));
};

/** @type {(dice: Value, cap?: Value) => Rollable} */
Fn.explode = function (dice, cap) {
  return Pools.explode(Ops.dice(dice), Pools.again(cap));
};

/** @type {(count: Value, die: Value) => Rollable} `dice(count, die)`, where the die is dice and not a number of sides. */
Fn.rolls = function (count, die) {
  return Rolls.repeated(Ops.whole(count), Ops.dice(die));
};

/** @type {(faces: Items, weights?: Value) => Rollable} */
Fn.faces = function (faces, weights) {
  return Rolls.faces(Fn.list(faces).map(Ops.whole), weights === undefined ? undefined : Fn.list(weights).map(Ops.number));
};

/** @type {(pool: Value, faces: Value) => Rollable} */
Fn.reroll = function (pool, faces) {
  return Pools.reroll(Ops.dice(pool), Pools.shown(faces));
};

/** @type {(pool: Value, hits: Value, adds?: Value, cap?: Value) => Rollable} */
Fn.successes = function (pool, hits, adds, cap) {
  return Pools.successes(Ops.dice(pool), Pools.shown(hits), adds === undefined ? [] : Pools.shown(adds), Pools.again(cap));
};

/** @param {Value} value */
Fn.text = function (value) {
  return Values.joined([value], null);
};

/** @type {(items: Items, separator: Value) => string | Translated} */
Fn.join = function (items, separator) {
  var all = Fn.list(items);
  if (!Values.isText(separator)) return Ops.fail();
  Ops.spend((all.length * Values.key(separator).length) / 8);
  return Values.joined(all, separator);
};

/** @param {Value} x */
Fn.signed = function (x) {
  return Num.signed(Ops.number(x));
};

/** @param {Value} x */
Fn.percent = function (x) {
  return Num.percent(Ops.number(x));
};
