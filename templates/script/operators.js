// What compiled formulas call for their operators and loops. The compiler has vouched for the types.

/** @typedef {(visit: (item: Value) => boolean | void) => boolean} Loop Stops, and gives true, when `visit` does. */

/** @type {(message?: string) => never} */
Ops.fail = function (message) {
  throw new Fault("error", message || say("fault.none"));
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
  if (Values.isText(a) && Values.isText(b)) {
    Ops.spend((Values.key(a).length + Values.key(b).length) / 8);
    return Values.joined([a, b], null);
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

/** @type {(source: Value, entry: (key: Value) => Value | Fault | undefined) => Mapping} An undefined entry is left out. */
Ops.mapping = function (source, entry) {
  var map = new Mapping([], []);
  var keys = Ops.source(source);
  Ops.spend(keys.length);
  for (var at = 0; at < keys.length; at++) {
    var value = entry(keys[at]);
    if (value === undefined) continue;
    map.keys.push(keys[at]);
    map.entries.push(value);
  }
  return map;
};
