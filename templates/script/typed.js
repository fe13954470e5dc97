// Reads one value as a player types it. Each reader gives undefined for text that it does not understand.

var Typed = {};

/** @param {string} name Makes letter case, apostrophes, spaces and punctuation not matter. */
Typed.id = function (name) {
  // PDF viewers cannot compose accents, and are not given decomposed ones.
  var joined = (name.normalize ? name.normalize("NFC") : name).toLowerCase().replace(/['\u2018\u2019\u02bc]/g, "");
  return joined.replace(/[^a-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u2c00-\u2dff\u3040-\ud7ff]+/g, "_").replace(/^_|_$/g, "");
};

/** @param {string} digits */
Typed.whole = function (digits) {
  var whole = 0;
  for (var at = 0; at < digits.length; at++) whole = Num.safe(Num.safe(whole * 10) + Number(digits.charAt(at)));
  return whole;
};

/** @type {(text: string) => Exact | undefined} */
Typed.decimal = function (text) {
  var parts = /^(\d*)(?:\.(\d*))?$/.exec(text.trim());
  if (!parts || !/\d/.test(text)) return undefined;
  var places = (parts[2] || "").replace(/0+$/, "");
  return Num.ratio(Typed.whole(parts[1] + places), Typed.whole("1" + places.replace(/\d/g, "0")));
};

/** @type {(text: string) => Exact | undefined} `3`, `+3`, `1.5`, `1/3` or `25%`. */
Typed.number = function (text) {
  var unsigned = text.replace(/^[-+\u2212\u2013]/, "");
  var terms = /^\s/.test(unsigned) ? [] : unsigned.replace(/%$/, "/100").split("/").map(Typed.decimal);
  var above = terms[0];
  var below = terms.length > 1 ? terms[1] : 1;
  if (above === undefined || !below || terms.length > 2) return undefined;
  return Num.divide(/^[-\u2212\u2013]/.test(text) ? Num.negate(above) : above, below);
};

/** @type {(text: string) => number | undefined} */
Typed.integer = function (text) {
  // `1.000` may be meant as a thousand.
  var number = /\.\d{3}$/.test(text) ? undefined : Typed.number(text);
  return typeof number === "number" ? number : undefined;
};

/** @type {(text: string) => boolean | undefined} */
Typed.boolean = function (text) {
  if (/^(true|yes|false|no)$/i.test(text)) return /^[ty]/i.test(text);
  var at = [say("sheet.pick_yes"), say("sheet.pick_no")].map(Typed.id).indexOf(Typed.id(text));
  return at < 0 ? undefined : at === 0;
};

/** @type {(text: string) => Interval | undefined} `7`, `1-5`, `-3..-1`, `96-00`, `96+` or `..64`. */
Typed.range = function (text) {
  /** @type {(end: string, isTop?: boolean) => number} On percentile dice `00` is the highest roll. */
  function whole(end, isTop) {
    return /** @type {number} */ (Typed.number(isTop && /^000?$/.test(end) ? "1" + end : end));
  }
  var plain = text.replace(/[\u2013\u2014\u2212]/g, "-").replace(/\u2026/g, "..");
  var ends = /^([-+]?\d+)?\s*(\.\.|-|\+)?\s*([-+]?\d+)?$/.exec(plain) || [];
  var range;
  if (ends[1] && !ends[2] && !ends[3]) range = new Interval(whole(ends[1], true), whole(ends[1], true));
  else if (ends[1] && ends[2] && ends[2] !== "-" && !ends[3]) range = new Interval(whole(ends[1]), Infinity);
  else if (!ends[1] && ends[2] === ".." && ends[3]) range = new Interval(-Infinity, whole(ends[3], true));
  else if (ends[1] && ends[2] && ends[2] !== "+" && ends[3]) range = new Interval(whole(ends[1]), whole(ends[3], true));
  return range && range.low <= range.high ? range : undefined;
};

Typed.dice = Notation.read;

/** @type {(words: string[], text: string, labels?: string[]) => string | undefined} */
Typed.choice = function (words, text, labels) {
  if (words.indexOf(text) >= 0) return text;
  return words[(labels || []).indexOf(text)] || words.filter(function (word) { return Typed.id(word) === Typed.id(text); })[0];
};

/** @param {Entity} record Its aliases and its name, in the original language. */
Typed.names = function (record) {
  return /** @type {Value[]} */ (record.values[record.kind.size + 1] || []).concat([Values.name(record)]).map(Values.key);
};

/** @type {(kind: Kind, text: string) => Entity | undefined} By its id, or else by a name or alias that no other has. */
Typed.record = function (kind, text) {
  var ids = kind.ids || {};
  // It passes over the gaps of a kind that is carried in part.
  if (!kind.ids) kind.records.forEach(function (record) { ids["=" + record.id] = record; });
  kind.ids = ids;
  var id = Typed.id(text);
  var found = ids["=" + text] || ids["=" + id];
  if (found) return found;
  /** @param {string} name */
  function fits(name) { return name === text || (id !== "" && Typed.id(name) === id); }
  var named = kind.records.filter(function (record) { return Typed.names(record).some(fits); });
  // A translated name never takes a character file's record away.
  if (named.length === 0) named = kind.records.filter(function (record) { return fits(record.name); });
  return named.length === 1 ? named[0] : undefined;
};

/** @type {(text: string) => string | undefined} Its address. A script cannot look for a file, so it takes it for the game's. */
Typed.picture = function (text) {
  if (/^data:/.test(text)) {
    var digits = /;base64,((iVBORw0KGg|\/9j\/)[A-Za-z0-9+/]*=*)$/.exec(text.replace(/\s/g, ""));
    return digits ? "data:image/" + (digits[2] === "/9j/" ? "jpeg" : "png") + ";base64," + digits[1] : undefined;
  }
  if (!/\.(png|jpe?g|svg|webp|gif|avif)$/i.test(text) || /:\/\//.test(text)) return undefined;
  var path = text.replace(/\\/g, "/").replace(/^\.\.?\//, "");
  return /^(assets|characters)\//.test(path) ? path : "assets/" + path;
};

/** @type {(type: Type, text: string) => string} As a file has it, whichever decimal mark or letter for dice was typed. */
Typed.plain = function (type, text) {
  if (type.is === "dice") {
    var letter = say("grammar.die_letter").toLowerCase();
    return text.replace(/[^\s\d()+*,-]+?(?=[\dFf%])/g, function (word) { return word.toLowerCase() === letter && letter !== "d" ? "d" : word; });
  }
  return type.is === "number" || type.is === "integer" ? text.replace(LANGUAGE.mark, ".") : text;
};

/** What to ask for when a value is not understood. */
Typed.wanted = {
  integer: say("wanted.integer"),
  number: say("wanted.number"),
  boolean: say("wanted.boolean"),
  dice: say("wanted.dice"),
  range: say("wanted.range"),
  within: say("wanted.within"),
  picture: say("wanted.picture"),
  text: say("wanted.text"),
  choice: say("wanted.choice"),
  record: say("wanted.choice"),
  list: say("wanted.list"),
  map: say("wanted.map"),
  nothing: say("wanted.nothing")
};

/** @type {(kinds: Kind[], type: Type, text: string) => Value | Fault} A value that is no list, map or inline record. */
Typed.read = function (kinds, type, text) {
  var value = Ops.attempt(function () {
    if (type.is === "text") return text.replace(/\n+$/, "");
    if (type.is === "choice") return Typed.choice(type.words, text.trim(), type.labels);
    if (type.is === "within") return Ops.compare(Typed.number(text.trim()) || 0, "in", new Interval(type.low, type.high)) ? Typed.number(text.trim()) : undefined;
    if (type.is === "record") return Typed.record(kinds[type.kind], text.trim());
    return type.is === "list" || type.is === "map" || type.is === "nothing" ? undefined : Typed[type.is](Typed.plain(type, text.trim()));
  });
  if (value === TOO_LARGE || (value !== undefined && !(value instanceof Fault))) return value;
  return new Fault("missing", say("problem.unread", { wanted: Typed.wanted[type.is], text: text }));
};
