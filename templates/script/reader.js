// Walks plain data once, as a character file holds it. That gives the record, what is missing or wrong in it, and the
// same data tidied: in the order of the model, with ids for names, without blanks, and with nothing else left out.

/** @typedef {undefined | null | string | number | boolean | NullWord | DataList | DataMap} Data */
/** @typedef {Data[]} DataList */
/** @typedef {{[key: string]: Data}} DataMap */
/** @typedef {{path: string[], key: string, reason: string}} Waiver Its `key` is as written, and its `path` has today's name. */
/** @typedef {{slot: number, keys: Value[], value: Value, waiver: Waiver | undefined}} Stated */
/** @typedef {{place: Place, named: boolean, lacksItems: boolean, written: boolean[], waivers: Waiver[], stated: Stated[]}} Entered */
/**
 * @typedef {object} Place Where a value stands in the data.
 * @property {string[]} path
 * @property {string} label How a message names it.
 * @property {Data} [tidied] Set by reading the value.
 * @property {Leftover} [leftover] Set if the value as a whole does not fit.
 */
/**
 * @typedef {object} Problem
 * @property {"missing" | "error" | "warning"} level What is only yet to be filled in is `missing`.
 * @property {string} text The whole message.
 * @property {string} brief Without the name of the input, for showing beside it.
 * @property {string} [input] The name of one that is blank.
 * @property {string[]} path Leads to the input at fault. A list's rows count from 1.
 * @property {string} [check] The name of the check or of the field that is judged, followed by the ids of its entry.
 * @property {string} [waiver] The name of one that is no longer needed.
 * @property {Cause} [choice] Why a choice is refused.
 */

/**
 * @constructor
 * @param {Kind[]} kinds
 * @param {boolean} [isFile] Else the data is a form's: a list's rows stand under their numbers, and one that is not
 *   understood is a slip of typing, which leaves the list without a value.
 */
function Reader(kinds, isFile) {
  this.kinds = kinds;
  this.isFile = Boolean(isFile);
  /** @type {Problem[]} */
  this.problems = [];
  /** @type {Entity[]} Each inline record, before the one that holds it. */
  this.records = [];
  /** @type {Entity[]} The inline records that defaults put in the character. */
  this.adopted = [];
  /** @type {Record<string, Value | Fault>} By path. */
  this.inputs = {};
  /** @type {Leftover[]} */
  this.leftovers = [];
  /** @type {Problem[]} Those of the problems that the tidied data no longer shows: a name was taken for an id. */
  this.doubts = [];
}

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
  this.problems.push({ level: "error", path: place.path, text: say("problem.of", { label: place.label, problem: message }), brief: message });
};

/** @param {Place} place */
Reader.prototype.miss = function (place) {
  var text = say("problem.of", { label: place.label, problem: say("problem.blank") });
  this.problems.push({ level: "missing", path: place.path, text: text, brief: "", input: place.label });
};

/** @returns {Problem[]} Those found in reading, and then what the checks find in each record. */
Reader.prototype.verify = function () {
  var problems = this.problems.slice();
  var kinds = this.kinds;
  this.adopted.concat(this.records).forEach(function (record) { new Verifier(record, problems).run(kinds); });
  return problems;
};

/** @type {(kind: Kind, given: Data, place: Place, taken: string[]) => Entity} `taken` are the ids before it in its list. */
Reader.prototype.record = function (kind, given, place, taken) {
  var data = typeof given === "object" ? Reader.renamed(this, kind, given, place) : { name: given };
  var record = new Entity(kind);
  var tidy = new TidyMap(data);
  place.tidied = tidy.entries;
  var id = this.words(tidy, Reader.inside(place, "id", say("record.id")));
  var name = this.words(tidy, Reader.inside(place, "name", say("record.name")));
  id = Typed.id(id || name);
  record.id = id === "" || taken.indexOf(id) >= 0 ? String(taken.length + 1) : id;
  record.name = name || (kind.inline ? record.id : "");
  taken.push(record.id);
  if (name !== "" && kind.inline) place = { path: place.path, label: name };
  var allow = Reader.inside(place, "allow", say("book.waiver"));
  /** @type {Entered} */
  var entered = { place: place, named: name !== "", lacksItems: false, written: [], waivers: this.waivers(kind, tidy.take("allow"), allow), stated: [] };
  record.entered = entered;
  record.values[kind.size] = this.words(tidy, Reader.inside(place, "description", say("record.description")));
  var within = Reader.inside(place, "aliases", say("record.aliases"));
  var aliases = { name: "aliases", label: "", type: /** @type {Type} */ ({ is: "list", of: { is: "text" } }) };
  record.values[kind.size + 1] = this.field(aliases, tidy.take("aliases"), within);
  tidy.put("aliases", within);
  // Loops here and below, since callbacks would use up MuPDF's stack on nested records.
  for (var at = 0; at < kind.fields.length; at++) {
    var field = kind.fields[at];
    within = Reader.inside(place, field.name, field.label);
    var written = Reader.meant(field.type, tidy.take(field.name));
    entered.written[at] = !Reader.isBlank(written);
    // How it reads is worked out when that is needed.
    if (field.when && !entered.written[at]) continue;
    var value = (record.values[at] = this.field(field, written, within));
    tidy.put(field.name, within);
    if (!Array.isArray(value) && !(value instanceof Mapping)) continue;
    if (Bounds.checkCount(this, field, Choices.chosen(value).length, within)) entered.lacksItems = true;
    if (field.unique && Array.isArray(value)) Bounds.checkUnique(this, field.type, value, within);
  }
  for (var slot = 0; slot < kind.derived.length; slot++) {
    var derived = kind.derived[slot];
    var claim = derived && tidy.take(derived.name);
    if (Reader.isBlank(claim) || claim instanceof NullWord) continue;
    within = Reader.inside(place, derived.name, derived.label);
    this.stated(record, slot, [], derived.type, claim, within);
    tidy.put(derived.name, within);
  }
  tidy.put("allow", allow);
  Misfits.leaveTheRest(this, kind, tidy, place);
  this.records.push(record);
  if (!kind.inline) this.adopted = Ties.adopt(record, place);
  return record;
};

/** @type {(tidy: TidyMap, place: Place) => string} A record's id, name or description. */
Reader.prototype.words = function (tidy, place) {
  var key = place.path[place.path.length - 1];
  var data = tidy.take(key);
  if (data instanceof NullWord) data = key === "id" || (key === "description" && data.text === "~") ? "" : data.text;
  if (Reader.isBlank(data)) return "";
  var text = this.value({ is: "text" }, data, place);
  tidy.put(key, place);
  return typeof text === "string" ? text.trim() : "";
};

/** @type {(kind: Kind, data: Data, place: Place) => Waiver[]} */
Reader.prototype.waivers = function (kind, data, place) {
  var reader = this;
  /** @type {Waiver[]} */
  var waivers = [];
  if (Reader.isBlank(data) || data instanceof NullWord) return waivers;
  if (!Reader.isMap(data)) {
    Misfits.wrongShape(this, place, data, say("wanted.waivers"));
    return waivers;
  }
  var names = Verifier.waivable(kind);
  var tidy = new TidyMap(data);
  Reader.keys(data).forEach(function (key) {
    var inner = Reader.inside(place, key, key);
    var path = key.split(".");
    var waived = kind.former["=" + path[0]] || [path[0]];
    var reason = Reader.entry(data, key);
    if (reason instanceof NullWord) reason = reason.text;
    if (names.indexOf(waived[0]) < 0) {
      Misfits.leave(reader, inner, reason, { cause: "field", kind: kind, name: path[0] });
    } else if (Reader.isBlank(reason) || typeof reason === "object") {
      reader.refuse(inner, say("problem.no_reason"));
      Misfits.leave(reader, inner, reason || "", { cause: "value" });
    } else {
      inner.tidied = String(reason).trim();
      for (var at = 0; at < waived.length; at++) waivers.push({ path: [waived[at]].concat(path.slice(1)), key: key, reason: inner.tidied });
    }
    tidy.put(key, inner);
  });
  place.tidied = Reader.unlessEmpty(tidy.entries);
  return waivers;
};

/**
 * A stated map is a claim about each entry that it gives, and about no other.
 * @type {(record: Entity, slot: number, keys: Value[], type: Type, data: Data, place: Place) => void}
 */
Reader.prototype.stated = function (record, slot, keys, type, data, place) {
  var entered = /** @type {Entered} */ (record.entered);
  if (Reader.isBlank(data)) return;
  if (type.is === "map" && Reader.isMap(data)) {
    var tidy = new TidyMap(data);
    var names = Reader.keys(data);
    for (var at = 0; at < names.length; at++) {
      var inner = Reader.inside(place, names[at], names[at]);
      var key = Names.key(this, type.key, names[at], tidy, place);
      if (key instanceof Fault) continue;
      this.stated(record, slot, keys.concat([key]), type.of, Reader.entry(data, names[at]), inner);
      tidy.put(names[at], inner);
    }
    place.tidied = Reader.unlessEmpty(tidy.entries);
    return;
  }
  var before = this.leftovers.length;
  var value = this.value(type, data, place);
  var name = record.kind.derived[slot].name;
  var waiver = entered.waivers.filter(function (waiver) { return Reader.covers(waiver, name, keys); })[0];
  var stated = value instanceof Fault ? undefined : { slot: slot, keys: keys, value: value, waiver: waiver };
  if (stated) entered.stated.push(stated);
  if (waiver) return;
  // It may have been a field until the rules came to work it out. It is moved or dropped whole.
  var isWhole = this.leftovers.splice(before).length === 0;
  Misfits.leave(this, place, place.tidied, { cause: "stated", record: record, stated: isWhole ? stated : undefined });
};

/** @type {(type: Type, data: Data) => Data} `Null` may be a name. */
Reader.meant = function (type, data) {
  if (!(data instanceof NullWord)) return data;
  return (type.is === "text" || type.is === "choice") && /^N/.test(data.text) ? data.text : "";
};

/** @type {(field: Field, data: Data, place: Place) => Value | Fault} */
Reader.prototype.field = function (field, data, place) {
  var type = field.type;
  var isCollection = type.is === "list" || type.is === "map";
  data = Reader.meant(type, data);
  var value;
  if (!Reader.isBlank(data)) value = this.value(type, data, place, field);
  else if (field.fallback !== undefined) value = field.fallback;
  else if (isCollection) value = field.optional ? Values.absent(type) : this.value(type, type.is === "list" ? [] : {}, place, field);
  else value = field.optional ? null : MISSING;
  if (value === MISSING) this.miss(place);
  if (isCollection && field.fallback === undefined) place.tidied = Reader.unlessEmpty(place.tidied);
  return value;
};

/** @type {(type: Type, data: Data, place: Place, field?: Field, taken?: string[]) => Value | Fault} */
Reader.prototype.value = function (type, data, place, field, taken) {
  var inline = type.is === "record" && this.kinds[type.kind].inline ? this.kinds[type.kind] : null;
  if (data instanceof NullWord) data = type.is === "list" ? [] : type.is === "map" || inline ? {} : data.text;
  var value;
  if (!Reader.hasShape(this, type, data)) value = Misfits.wrongShape(this, place, data, inline ? say("wanted.entry") : Typed.wanted[type.is]);
  else if (type.is === "list") value = this.list(type.of, data, place, field);
  else if (type.is === "map") value = this.map(type, data, place, field);
  else if (inline) value = this.record(inline, data, place, taken || []);
  else value = this.single(type, String(data), place, field);
  this.inputs["=" + place.path.join(".")] = value;
  return value;
};

/** @type {(type: Type, text: string, place: Place, field?: Field) => Value | Fault} */
Reader.prototype.single = function (type, text, place, field) {
  var isChosen = type.is === "record" || type.is === "choice";
  var value = isChosen ? Names.chosen(this, type, text, place) : Typed.read(this.kinds, type, text);
  if (value instanceof Fault) {
    this.refuse(place, value === TOO_LARGE ? say("problem.digits") : value.message);
    Misfits.leave(this, place, text.trim(), isChosen ? { cause: "option", options: type } : { cause: "value" });
    return value;
  }
  if (Num.is(value) && type.is !== "dice" && Bounds.broken(field, value)) this.refuse(place, Bounds.complaint(field, value));
  place.tidied = isChosen ? Values.key(value) : typeof value === "boolean" || typeof value === "string" ? value : Typed.plain(type, text.trim());
  return value;
};

/** @type {(type: Type, data: Data, place: Place, field?: Field) => Value | Fault} One item alone is a list too. */
Reader.prototype.list = function (type, data, place, field) {
  var rows = Reader.isRows(this, data) ? data : [data];
  var shift = Array.isArray(rows) ? 1 : 0;
  var keys = Reader.keys(rows).filter(function (key) { return !Reader.isBlank(Reader.entry(rows, key)); });
  /** @type {string[]} */
  var taken = [];
  var items = [];
  place.tidied = [];
  keys.sort(function (a, b) { return Number(a) - Number(b); });
  for (var at = 0; at < keys.length; at++) {
    var row = String(Number(keys[at]) + shift);
    var inner = Reader.inside(place, row, row);
    var item = this.value(type, Reader.entry(rows, keys[at]), inner, field, taken);
    place.tidied.push(inner.tidied);
    // The other items count without one that the game no longer has.
    if (!(this.isFile && inner.leftover && inner.leftover.cause !== "value")) items.push(item);
  }
  return items.filter(function (item) { return item instanceof Fault; })[0] || /** @type {Value[]} */ (items);
};

/** @type {(type: {key: Type, of: Type}, data: Data, place: Place, field?: Field) => Mapping} In the order of its keys' kind. */
Reader.prototype.map = function (type, data, place, field) {
  var reader = this;
  var tidy = new TidyMap(data, function (name) { return !(Typed.read(reader.kinds, type.key, name) instanceof Fault); });
  /** @type {Record<string, Data>} */
  var given = {};
  Reader.keys(data).forEach(function (name) {
    if (Reader.isBlank(Reader.entry(data, name))) return;
    var key = Names.key(reader, type.key, name, tidy, place);
    if (key instanceof Fault) return;
    if (Values.hash(key) in given) {
      reader.refuse(place, say("problem.twice", { value: Readable.of(key, type.key) }));
      var twin = Reader.inside(place, name, name);
      Misfits.leave(reader, twin, Reader.entry(data, name), { cause: "shape" });
      tidy.put(name, twin);
    } else {
      given[Values.hash(key)] = Reader.entry(data, name);
    }
  });
  // An entry left out counts as 0, so bounds that exclude 0 make each one required.
  var needsAll = Boolean(field && field.needsAll) && type.of.is !== "list";
  if (field && (field.optional || field.when) && type === field.type && Object.keys(given).length === 0) needsAll = false;
  var map = new Mapping([], []);
  var keys = Names.options(this.kinds, type.key);
  for (var at = 0; at < keys.length; at++) {
    var key = keys[at];
    var entry = given[Values.hash(key)];
    if (entry === undefined && !needsAll) continue;
    var inner = Reader.inside(place, Values.key(key), Readable.of(key, type.key));
    var isMissing = entry === undefined && type.of.is !== "map";
    if (isMissing) this.miss(inner);
    map.keys.push(key);
    map.entries.push(isMissing ? MISSING : this.value(type.of, entry === undefined ? {} : entry, inner, field));
    if ("of" in type.of) inner.tidied = Reader.unlessEmpty(inner.tidied);
    tidy.put(Values.key(key), inner);
  }
  place.tidied = tidy.entries;
  return map;
};
