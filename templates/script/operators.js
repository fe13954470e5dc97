// What compiled formulas call for their operators, loops and names. The compiler has vouched for the types.

/** @typedef {(visit: (item: Value) => boolean | void) => boolean} Loop Stops, and gives true, when `visit` does. */
/**
 * A named value that a formula read: a record's, or a rule's for the values `given`.
 * @typedef {{record?: Entity, slot?: number, rule?: Rule, given?: Value[], keys: Value[], value: Value | Fault}} Reading
 */

var Ops = {};

/** What is left to the value being worked out. */
Ops.steps = 0;

/** @type {Reading[] | null} When set, gathers what is read, for an explanation. */
Ops.trace = null;

/** @param {number} steps */
Ops.spend = function (steps) {
  Ops.steps -= steps;
  if (Ops.steps < 0) throw TOO_LARGE;
};

/**
 * Runs a formula. It alone catches a fault, as some viewers allow few nested `try` blocks.
 * @template T
 * @param {() => T} work
 * @param {Reading[]} [trace]
 * @returns {T | Fault}
 */
Ops.attempt = function (work, trace) {
  Ops.steps = LIMITS.steps;
  Ops.trace = trace || null;
  try {
    return work();
  } catch (fault) {
    if (fault instanceof Fault) return fault;
    throw fault;
  }
};

/** @type {(message?: string) => never} */
Ops.fail = function (message) {
  throw new Fault("error", message || "a value is needed, but there is none");
};

/** @type {(value: Value) => Exact} */
Ops.number = function (value) {
  return Num.is(value) ? value : Ops.fail();
};

/** @type {(value: Value) => number} */
Ops.whole = function (value) {
  return typeof value === "number" ? value : Ops.fail();
};

/** @type {(value: Value) => Rollable} */
Ops.dice = function (value) {
  return value instanceof Dice ? value : Ops.whole(value);
};

/** @type {(value: Value) => boolean} */
Ops.truth = function (value) {
  return typeof value === "boolean" ? value : Ops.fail();
};

/** @type {(record: Entity, slot: number) => Value} A player's derived value, with the stated values that win. */
Ops.derive = function (record, slot) {
  var winners = (record.entered ? record.entered.stated : []).filter(function (stated) {
    return stated.slot === slot && stated.waiver;
  });
  if (winners.length > 0 && winners[0].keys.length === 0) return winners[0].value;
  var trace = Ops.trace;
  Ops.trace = null;
  var value = record.kind.derived[slot].formula(record);
  Ops.trace = trace;
  return winners.reduce(function (map, stated) { return Values.replace(map, stated.keys, stated.value); }, value);
};

/** @type {(record: Value, slot: number) => Value} */
Ops.get = function (record, slot) {
  if (!(record instanceof Entity)) return Ops.fail();
  var kept = record.values[slot];
  if (kept === undefined) kept = record.values[slot] = Ops.derive(record, slot);
  if (Ops.trace) Ops.trace.push({ record: record, slot: slot, keys: [], value: kept });
  return Values.known(kept);
};

/** @type {(record: Value) => Entity} */
Ops.record = function (record) {
  return record instanceof Entity ? record : Ops.fail();
};

/** @type {(rule: Rule, given: Value[]) => Value} */
Ops.call = function (rule, given) {
  var trace = Ops.trace;
  Ops.spend(1);
  Ops.trace = null;
  var value = rule.formula.apply(null, given);
  Ops.trace = trace;
  if (trace) trace.push({ rule: rule, given: given, keys: [], value: value });
  return value;
};

/** @type {(collection: Value, key: Value, absent: Value) => Value} */
Ops.index = function (collection, key, absent) {
  var found;
  if (Array.isArray(collection)) found = typeof key === "number" && key >= 1 && key <= collection.length ? collection[key - 1] : null;
  else if (collection instanceof Mapping) found = collection.find(key) < 0 ? absent : collection.entries[collection.find(key)];
  else return Ops.fail();
  // What was read is this entry, and not the whole map.
  for (var at = Ops.trace ? Ops.trace.length - 1 : -1; Ops.trace && at >= 0; at--) {
    if (Ops.trace[at].value !== collection) continue;
    Ops.trace[at].keys.push(key);
    Ops.trace[at].value = found;
    break;
  }
  return Values.known(found);
};

/** @type {(value: Value, fallback: () => Value) => Value} */
Ops.otherwise = function (value, fallback) {
  return value === null ? fallback() : value;
};

/** @type {(x: Value) => Value} */
Ops.negate = function (x) {
  return x instanceof Dice ? Rolls.times(x, -1) : Num.negate(Ops.number(x));
};

/** @type {(a: Value, b: Value) => Value} */
Ops.add = function (a, b) {
  if (Num.is(a) && Num.is(b)) return Num.add(a, b);
  if (typeof a === "string" && typeof b === "string") {
    Ops.spend((a.length + b.length) / 8);
    return a + b;
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return Rolls.add(Ops.dice(a), Ops.dice(b));
  Ops.spend(a.length + b.length);
  return a.concat(b);
};

/** @type {(a: Value, b: Value) => Value} */
Ops.subtract = function (a, b) {
  return Ops.add(a, Ops.negate(b));
};

/** @type {(a: Value, b: Value) => Value} */
Ops.multiply = function (a, b) {
  if (a instanceof Dice) return Rolls.times(a, Ops.whole(b));
  return b instanceof Dice ? Rolls.times(b, Ops.whole(a)) : Num.multiply(Ops.number(a), Ops.number(b));
};

/** @type {(a: Value, b: Value) => Exact} */
Ops.divide = function (a, b) {
  return Num.divide(Ops.number(a), Ops.number(b));
};

/** @type {(a: Value, b: Value) => number} */
Ops.divideDown = function (a, b) {
  return Num.floor(Ops.divide(a, b));
};

/** @type {(a: Value, b: Value) => Value} */
Ops.remainder = function (a, b) {
  return Ops.subtract(a, Ops.multiply(b, Ops.divideDown(a, b)));
};

/** @type {(a: Value, comparison: string, b: Value) => boolean} */
Ops.compare = function (a, comparison, b) {
  if (comparison === "==" || comparison === "!=") return Values.same(a, b) === (comparison === "==");
  if (comparison === "in") {
    if (b instanceof Interval) return typeof a === "number" && a >= b.low && a <= b.high;
    if (b instanceof Mapping) return b.find(a) >= 0;
    return Ops.each(b, function (item) { return Values.same(item, a); });
  }
  var order = Num.compare(Ops.number(a), Ops.number(b));
  return order === 0 ? comparison.length === 2 : order < 0 === (comparison.charAt(0) === "<");
};

/** @type {(low: Value, high: Value) => Interval} */
Ops.interval = function (low, high) {
  return new Interval(Ops.whole(low), Ops.whole(high));
};

/** @type {(source: Value) => Value[]} The items of a list or range, or the keys of a map. */
Ops.source = function (source) {
  if (Array.isArray(source)) return source;
  if (source instanceof Mapping) return source.keys;
  if (!(source instanceof Interval)) return Ops.fail();
  if (source.high - source.low >= LIMITS.range) throw TOO_LARGE;
  var numbers = [];
  for (var n = source.low; n <= source.high; n++) numbers.push(n);
  Ops.spend(numbers.length);
  return numbers;
};

/** @type {(source: Value, visit: (item: Value) => boolean | void) => boolean} */
Ops.each = function (source, visit) {
  var items = Ops.source(source);
  for (var at = 0; at < items.length; at++) {
    Ops.spend(1);
    if (visit(items[at]) === true) return true;
  }
  return false;
};

/** @type {(source: Value, entry: (key: Value) => Value | undefined) => Mapping} An undefined entry is left out. */
Ops.mapping = function (source, entry) {
  var map = new Mapping([], []);
  Fn.unique(Ops.source(source)).forEach(function (key) {
    var value = entry(key);
    if (value === undefined) return;
    map.keys.push(key);
    map.entries.push(value);
  });
  return map;
};
