// Makes a record from plain data, as a character file holds it, and notes what is missing or wrong in it.

/** @typedef {undefined | null | string | number | boolean | DataList | DataMap} Data */
/** @typedef {Data[]} DataList */
/** @typedef {{[key: string]: Data}} DataMap */
/** @typedef {{path: string[], reason: string}} Waiver */
/** @typedef {{slot: number, keys: Value[], value: Value, waiver: Waiver | undefined}} Stated */
/** @typedef {{place: Place, named: boolean, lacksItems: boolean, waivers: Waiver[], stated: Stated[]}} Entered */
/** @typedef {{path: string[], label: string}} Place Where a value stands in the data, and how a message names that. */
/**
 * @typedef {object} Problem
 * @property {"missing" | "error" | "warning"} level What is only yet to be filled in is `missing`.
 * @property {string} text The whole message.
 * @property {string} brief Without the name of the input, for showing beside it.
 * @property {string} [input] The name of one that is blank.
 * @property {string[]} path Leads to the input at fault. A list's rows count from 1.
 * @property {string} [check] The check's name, followed by the ids of its entry.
 */

/**
 * @constructor
 * @param {Kind[]} kinds
 */
function Reader(kinds) {
  this.kinds = kinds;
  /** @type {Problem[]} */
  this.problems = [];
  /** @type {Entity[]} Each inline record, before the one that holds it. */
  this.records = [];
  /** @type {Record<string, Value | Fault>} By path. */
  this.inputs = {};
}

/** @type {(data: Data, key: string) => Data} */
Reader.entry = function (data, key) {
  var has = data && typeof data === "object" && Object.prototype.hasOwnProperty.call(data, key);
  return has ? /** @type {DataMap} */ (data)[key] : undefined;
};

/** @type {(data: Data) => string[]} */
Reader.keys = function (data) {
  return data && typeof data === "object" ? Object.keys(data) : [];
};

/** @param {Data} data */
Reader.isBlank = function (data) {
  return data === undefined || data === null || (typeof data === "string" && data.trim() === "");
};

/** @type {(data: Data, key: string) => string} */
Reader.text = function (data, key) {
  return Reader.isBlank(Reader.entry(data, key)) ? "" : String(Reader.entry(data, key)).trim();
};

/** @type {(place: Place, key: string, label: string) => Place} */
Reader.inside = function (place, key, label) {
  return { path: place.path.concat([key]), label: [place.label, label].filter(Boolean).join(/^\d+$/.test(label) ? " " : ", ") };
};

/** @type {(waiver: Waiver, name: string, keys: Value[]) => boolean} */
Reader.covers = function (waiver, name, keys) {
  return waiver.path[0] === name && waiver.path.length <= keys.length + 1 && waiver.path.slice(1).every(function (part, at) {
    var key = keys[at];
    return Typed.id(part) === Typed.id(Values.key(key)) || (key instanceof Entity && Typed.record(key.kind, part) === key);
  });
};

/** @type {(place: Place, message: string) => void} */
Reader.prototype.refuse = function (place, message) {
  this.problems.push({ level: "error", path: place.path, text: place.label + " " + message, brief: message });
};

/** @param {Place} place */
Reader.prototype.miss = function (place) {
  this.problems.push({ level: "missing", path: place.path, text: place.label + " is not filled in", brief: "", input: place.label });
};

/** @returns {Problem[]} Those found in reading, and then what the checks find in each record. */
Reader.prototype.verify = function () {
  var problems = this.problems.slice();
  this.records.forEach(function (record) { new Verifier(record, problems).run(); });
  return problems;
};

/** @type {(kind: Kind, data: Data, place: Place, taken: string[]) => Entity} `taken` are the ids before it in its list. */
Reader.prototype.record = function (kind, data, place, taken) {
  var reader = this;
  var record = new Entity(kind);
  var name = typeof data === "object" ? Reader.text(data, "name") : String(data).trim();
  var id = Typed.id(Reader.text(data, "id") || name);
  record.id = id === "" || taken.indexOf(id) >= 0 ? String(taken.length + 1) : id;
  record.name = name || (kind.inline ? record.id : "");
  taken.push(record.id);
  if (name !== "" && kind.inline) place = { path: place.path, label: name };
  var allow = Reader.entry(data, "allow");
  var waivers = Reader.keys(allow).map(function (key) { return { path: key.split("."), reason: Reader.text(allow, key) }; });
  /** @type {Entered} */
  var entered = { place: place, named: name !== "", lacksItems: false, waivers: waivers, stated: [] };
  record.entered = entered;
  var aliases = Reader.entry(data, "aliases");
  record.values[kind.size] = Reader.text(data, "description");
  record.values[kind.size + 1] = Array.isArray(aliases) ? aliases.map(String) : [];
  // Loops here and below, since callbacks would use up MuPDF's stack on nested records.
  for (var at = 0; at < kind.fields.length; at++) {
    var field = kind.fields[at];
    var within = Reader.inside(place, field.name, field.label);
    var value = (record.values[at] = this.field(field, Reader.entry(data, field.name), within));
    if (!Array.isArray(value)) continue;
    if (this.checkCount(field, value.length, within)) entered.lacksItems = true;
    if (field.unique) this.checkUnique(value, within);
  }
  kind.derived.forEach(function (derived, slot) {
    var inner = Reader.inside(place, derived.name, derived.label);
    reader.stated(entered, derived, slot, [], derived.type, Reader.entry(data, derived.name), inner);
  });
  this.records.push(record);
  return record;
};

/**
 * A stated map is a claim about each entry that it gives, and about no other.
 * @type {(entered: Entered, derived: Derived, slot: number, keys: Value[], type: Type, data: Data, place: Place) => void}
 */
Reader.prototype.stated = function (entered, derived, slot, keys, type, data, place) {
  var reader = this;
  if (Reader.isBlank(data)) return;
  if (type.is === "map") {
    return Reader.keys(data).forEach(function (name) {
      var key = reader.value(type.key, name, Reader.inside(place, name, name));
      if (!(key instanceof Fault)) reader.stated(entered, derived, slot, keys.concat([key]), type.of, Reader.entry(data, name), place);
    });
  }
  var value = this.value(type, data, place);
  var waiver = entered.waivers.filter(function (waiver) { return Reader.covers(waiver, derived.name, keys); })[0];
  if (!(value instanceof Fault)) entered.stated.push({ slot: slot, keys: keys, value: value, waiver: waiver });
};

/** @type {(field: Field, data: Data, place: Place) => Value | Fault} */
Reader.prototype.field = function (field, data, place) {
  var isCollection = field.type.is === "list" || field.type.is === "map";
  var value;
  if (!Reader.isBlank(data)) value = this.value(field.type, data, place, field);
  else if (field.fallback !== undefined) value = field.fallback;
  else if (isCollection) value = field.optional ? Values.absent(field.type) : this.value(field.type, {}, place, field);
  else value = field.optional ? null : MISSING;
  if (value === MISSING) this.miss(place);
  return value;
};

/** @type {(field: Field, length: number, place: Place) => boolean} Whether the list is too short. */
Reader.prototype.checkCount = function (field, length, place) {
  var count = field.count;
  if (!count || Ops.compare(length, "in", count) || (field.optional && length === 0)) return false;
  var item = "of" in field.type ? field.type.of : field.type;
  var verb = item.is === "choice" || (item.is === "record" && !this.kinds[item.kind].inline) ? "choose " : "add ";
  var isShort = length < count.low;
  var more = verb + (count.low < count.high ? "at least " : "") + (count.low - length) + (length > 0 ? " more" : "");
  var brief = isShort ? more : "remove " + (length - count.high) + ", to leave " + count.high;
  var text = place.label + ": " + brief;
  this.problems.push({ level: isShort ? "missing" : "error", path: place.path, text: text, brief: brief });
  return isShort;
};

/** @type {(items: Value[], place: Place) => void} */
Reader.prototype.checkUnique = function (items, place) {
  var contents = items.map(Reader.contents);
  var twice = items.filter(function (_, at) { return contents.indexOf(contents[at]) < at; });
  if (twice.length > 0) this.refuse(place, "has " + Values.show(twice[0]) + " twice");
};

/** @type {(value: Value | Fault | undefined) => string} Inline records match by what they hold. */
Reader.contents = function (value) {
  if (value === undefined || value instanceof Fault) return "?" + Values.nextSerial++;
  if (Array.isArray(value)) return "[" + value.map(Reader.contents) + "]";
  if (value instanceof Mapping) return Values.hash(value.keys) + value.entries.map(Reader.contents);
  if (!(value instanceof Entity && value.entered)) return Values.hash(value);
  return Values.hash(value.entered.named && value.name) + value.values.slice(0, value.kind.fields.length).map(Reader.contents);
};

/** @type {(field: Field | undefined, number: Exact) => string} */
Reader.brokenBound = function (field, number) {
  if (field && field.min !== undefined && Num.compare(number, field.min) < 0) return "at least " + Num.show(field.min);
  return field && field.max !== undefined && Num.compare(number, field.max) > 0 ? "at most " + Num.show(field.max) : "";
};

/** @type {(type: Type, data: Data, place: Place, field?: Field, taken?: string[]) => Value | Fault} */
Reader.prototype.value = function (type, data, place, field, taken) {
  var value;
  if (type.is === "list") value = this.list(type.of, data, place, field);
  else if (type.is === "record" && this.kinds[type.kind].inline) value = this.record(this.kinds[type.kind], data, place, taken || []);
  else if (type.is === "map" && typeof data === "object") value = this.map(type, data, place, field);
  else {
    value = typeof data === "object" ? new Fault("missing", "must be " + Typed.wanted[type.is]) : Typed.read(this.kinds, type, String(data));
    var bound = Num.is(value) && type.is !== "dice" ? Reader.brokenBound(field, value) : "";
    if (value instanceof Fault) this.refuse(place, value === TOO_LARGE ? "has too many digits to work with here" : value.message);
    else if (bound) this.refuse(place, "must be " + bound + ", not " + Values.show(value));
  }
  this.inputs["=" + place.path.join(".")] = value;
  return value;
};

/** @type {(type: Type, data: Data, place: Place, field?: Field) => Value | Fault} Rows may also stand under their numbers. */
Reader.prototype.list = function (type, data, place, field) {
  var rows = typeof data === "object" ? data : [data];
  var shift = Array.isArray(rows) ? 1 : 0;
  var keys = Reader.keys(rows).filter(function (key) { return !Reader.isBlank(Reader.entry(rows, key)); });
  /** @type {string[]} */
  var taken = [];
  var items = [];
  keys.sort(function (a, b) { return Number(a) - Number(b); });
  for (var at = 0; at < keys.length; at++) {
    var row = String(Number(keys[at]) + shift);
    items.push(this.value(type, Reader.entry(rows, keys[at]), Reader.inside(place, row, row), field, taken));
  }
  return items.filter(function (item) { return item instanceof Fault; })[0] || /** @type {Value[]} */ (items);
};

/** @type {(type: {key: Type, of: Type}, data: Data, place: Place, field?: Field) => Mapping} In the order of its keys' kind. */
Reader.prototype.map = function (type, data, place, field) {
  var reader = this;
  /** @type {Record<string, Data>} */
  var given = {};
  Reader.keys(data).forEach(function (name) {
    var key = Typed.read(reader.kinds, type.key, name);
    if (key instanceof Fault) reader.refuse(place, "has nothing called \"" + name + "\"");
    else if (Values.hash(key) in given) reader.refuse(place, "has " + Values.show(key) + " twice");
    else if (!Reader.isBlank(Reader.entry(data, name))) given[Values.hash(key)] = Reader.entry(data, name);
  });
  // An entry left out counts as 0, so bounds that exclude 0 make each one required.
  var needsAll = Reader.brokenBound(field, 0) !== "" && type.of.is !== "list";
  if (field && field.optional && type === field.type && Object.keys(given).length === 0) needsAll = false;
  var map = new Mapping([], []);
  var keys = Reader.options(this.kinds, type.key);
  for (var at = 0; at < keys.length; at++) {
    var key = keys[at];
    var entry = given[Values.hash(key)];
    if (entry === undefined && !needsAll) continue;
    var inner = Reader.inside(place, Values.key(key), Values.show(key));
    var isMissing = entry === undefined && type.of.is !== "map";
    if (isMissing) reader.miss(inner);
    map.keys.push(key);
    map.entries.push(isMissing ? MISSING : reader.value(type.of, entry === undefined ? {} : entry, inner, field));
  }
  return map;
};

/** @type {(kinds: Kind[], type: Type) => Value[]} Every value of a choice or a kind. */
Reader.options = function (kinds, type) {
  if (type.is === "choice") return type.words;
  return type.is === "record" ? kinds[type.kind].records : [];
};
