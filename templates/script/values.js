// What a formula yields, and how it prints.

/** @typedef {null | boolean | string | Translated | Exact | Dice | Interval | Entity | Mapping | Carried | ValueList} Value */
/** @typedef {Value[]} ValueList */
/**
 * A list's or map's type has the type of its items under `of`.
 * @typedef {{is: "integer" | "number" | "boolean" | "text" | "dice" | "range" | "picture" | "nothing"}
 *   | {is: "choice", words: string[], labels?: string[]} | {is: "record", kind: number}
 *   | {is: "within", low: number, high: number} | {is: "list", of: Type} | {is: "map", key: Type, of: Type}} Type
 */

/**
 * A range, with both ends in. An open end is infinite.
 * @constructor
 * @param {number} low
 * @param {number} high
 */
function Interval(low, high) {
  this.low = low;
  this.high = high;
}

/**
 * A record.
 * @constructor
 * @param {Kind} kind
 */
function Entity(kind) {
  this.kind = kind;
  this.serial = Values.nextSerial++;
  this.id = "";
  this.name = "";
  /** Only if `name` is a translation. */
  this.originalName = "";
  /** @type {(Value | Fault | undefined)[]} Its fields, its derived values, and then its description and aliases. */
  this.values = [];
  /** @type {Entered | null} Only for one that a player typed. */
  this.entered = null;
  /** @type {Entity | null} The character that an inline record stands in. */
  this.owner = null;
  /** @type {Call[][]} What each entry of `changed_by` came to. */
  this.sources = [];
  /** @type {Value[]} In a copy that is made to judge some items, those items. */
  this.muted = [];
}

/**
 * A map. One that `each` made may repeat a key, always with the same value.
 * @constructor
 * @param {Value[]} keys
 * @param {(Value | Fault)[]} entries
 */
function Mapping(keys, entries) {
  this.keys = keys;
  this.entries = entries;
  /** @type {Record<string, number> | null} */
  this.places = null;
}

/** @type {(key: Value) => number} The key's place, or -1. */
Mapping.prototype.find = function (key) {
  if (!this.places) {
    this.places = {};
    for (var at = 0; at < this.keys.length; at++) this.places[Values.hash(this.keys[at])] = at;
  }
  var place = this.places[Values.hash(key)];
  return place === undefined ? -1 : place;
};

var Values = {};

/** Tells one record from another. */
Values.nextSerial = 0;

/** @type {(kept: Value | Fault) => Value} */
Values.known = function (kept) {
  if (kept instanceof Fault) throw kept;
  return kept;
};

/** @type {(value: Value) => string} The same for identical values alone, and never a name that objects inherit. */
Values.hash = function (value) {
  if (value instanceof Entity) return "#" + value.serial;
  if (value instanceof Translated) return Values.hash(value.original);
  if (typeof value === "string") return "'" + value.length + ":" + value;
  if (value instanceof Dice) return "~" + JSON.stringify(value);
  if (value instanceof Mapping) return "{" + Values.hash(value.keys) + Values.hash(value.entries.map(Values.known));
  return Array.isArray(value) ? "[" + value.map(Values.hash).join(",") + "]" : "=" + Values.show(value);
};

/** @type {(kept: Value | Fault) => string} As `hash`, but the same for all values that formulas take for equal. */
Values.unordered = function (kept) {
  var value = Values.known(kept);
  if (Array.isArray(value)) return "[" + value.map(Values.unordered) + "]";
  if (!(value instanceof Mapping)) return Values.hash(value);
  var entries = value.entries.map(Values.unordered);
  return "{" + value.keys.map(function (key, at) { return Values.hash(key) + ":" + entries[at]; }).sort() + "}";
};

/** @type {(value: Value | Fault | undefined) => string} As `hash`, but inline records match by what they hold. */
Values.contents = function (value) {
  if (value === undefined || value instanceof Fault) return "?" + Values.nextSerial++;
  if (Array.isArray(value)) return "[" + value.map(Values.contents) + "]";
  if (value instanceof Mapping) return Values.hash(value.keys) + value.entries.map(Values.contents);
  if (!(value instanceof Entity && value.entered)) return Values.hash(value);
  return Values.hash(value.entered.named && value.name) + value.values.slice(0, value.kind.fields.length).map(Values.contents);
};

/** @type {(a: Value, b: Value) => boolean} Equality as formulas see it: the order of a map's keys does not matter. */
Values.same = function (a, b) {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every(function (item, at) { return Values.same(item, b[at]); });
  }
  if (a instanceof Mapping && b instanceof Mapping) {
    return Values.same(a.keys.map(Values.hash).sort(), b.keys.map(Values.hash).sort()) && a.keys.every(function (key, at) {
      return Values.same(Values.known(a.entries[at]), Values.known(b.entries[b.find(key)]));
    });
  }
  if (b instanceof Translated) return Values.same(a, b.original);
  return a === b || (typeof a === "object" && !(a instanceof Entity) && Values.hash(a) === Values.hash(b));
};

/** @type {(type: Type) => Value} What a map reads for a key that it lacks. */
Values.absent = function (type) {
  if (type.is === "integer" || type.is === "number") return 0;
  if (type.is === "list") return [];
  return type.is === "map" ? new Mapping([], []) : null;
};

/** @param {Interval} range */
Values.showRange = function (range) {
  if (range.low === -Infinity) return ".." + Num.show(range.high);
  if (range.high === Infinity) return Num.show(range.low) + "+";
  if (range.low === range.high) return Num.show(range.low);
  return Num.show(range.low) + (range.low < 0 ? ".." : "-") + Num.show(range.high);
};

/** @type {(value: Value) => string} As `text` gives it: a record as its name, and a list with commas. */
Values.show = function (value) {
  /** @param {Value} item */
  function nested(item) {
    return Array.isArray(item) || item instanceof Mapping ? "(" + Values.show(item) + ")" : Values.show(item);
  }
  if (value === null) return "none";
  if (Num.is(value)) return Num.show(value);
  if (value instanceof Dice) return Notation.show(value);
  if (value instanceof Interval) return Values.showRange(value);
  if (value instanceof Entity) return value.name;
  if (value instanceof Carried) return value.words;
  if (Array.isArray(value)) return value.map(nested).join(", ");
  if (!(value instanceof Mapping)) return String(value);
  return value.keys.map(function (key, at) {
    return nested(key) + ": " + nested(Values.known(value.entries[at]));
  }).join(", ");
};

/** @param {Value} value As a map's key is written: a record as its id. */
Values.key = function (value) {
  if (value instanceof Dice) return Notation.show(value, true);
  if (value instanceof Translated) return value.original;
  return value instanceof Entity ? value.id : Values.show(value);
};

/** @type {(map: Value, keys: Value[], value: Value) => Value} A copy of `map` with the entry at `keys` replaced. */
Values.replace = function (map, keys, value) {
  if (keys.length === 0) return value;
  var old = map instanceof Mapping ? map : new Mapping([], []);
  var at = old.find(keys[0]);
  var entry = Values.replace(at < 0 ? null : Values.known(old.entries[at]), keys.slice(1), value);
  if (at < 0) return new Mapping(old.keys.concat([keys[0]]), old.entries.concat([entry]));
  return new Mapping(old.keys, old.entries.map(function (other, place) { return Values.same(old.keys[place], keys[0]) ? entry : other; }));
};
