// What the data holds and the game has no place for, as after a field or a record was renamed. It is never left out
// of the tidied data.

/**
 * @typedef {object} Why
 * @property {"field" | "key" | "option" | "shape" | "value" | "stated"} cause An unknown field or waiver; an unknown key
 *   of a map; an unknown record or word; a list, map or single value where another is wanted, or a key given twice; text
 *   that is no value of its type; a derived value that is stated with no waiver.
 * @property {Kind} [kind] That lacks the field or check called `name`. This is no problem to the reader, since a script
 *   carries only part of a kind.
 * @property {string} [name]
 * @property {Type} [options] What may take the place of the key or option.
 * @property {Entity} [record] That states it.
 * @property {Stated} [stated] If it could be read.
 */
/** @typedef {Why & {path: string[], label: string, data: Data}} Leftover */

/**
 * The tidied form of a record or a map, as it is read.
 * @constructor
 * @param {Data} data
 * @param {(key: string) => boolean} [hasMeaning] Whether a key would be read as one of the map's.
 */
function TidyMap(data, hasMeaning) {
  this.data = data;
  this.hasMeaning = hasMeaning;
  /** @type {DataMap} */
  this.entries = Object.create(null);
  /** @type {Record<string, boolean>} */
  this.taken = {};
}

/** @type {(key: string) => Data} A field that the script does not carry has no name, and takes nothing. */
TidyMap.prototype.take = function (key) {
  if (key === "") return undefined;
  this.taken["=" + key] = true;
  return Reader.entry(this.data, key);
};

/** @type {(key: string, place: Place) => void} What has the wrong shape steps aside, so that the key can be filled in. */
TidyMap.prototype.put = function (key, place) {
  if (place.tidied === undefined) return;
  this.entries[place.leftover && place.leftover.cause === "shape" ? this.spareKey(key) : key] = place.tidied;
};

/** @type {(key: string) => string} No field can bear such a name. */
TidyMap.prototype.spareKey = function (key) {
  for (var count = 1; ; count++) {
    var spare = key + (count > 1 ? " (old " + count + ")" : " (old)");
    var isFree = Reader.entry(this.data, spare) === undefined && !(spare in this.entries);
    if (isFree && !(this.hasMeaning && this.hasMeaning(spare))) return spare;
  }
};

var Misfits = {};

/** @type {(reader: Reader, place: Place, data: Data, why: Why) => void} */
Misfits.leave = function (reader, place, data, why) {
  var leftover = /** @type {Leftover} */ (why);
  leftover.path = place.path;
  leftover.label = place.label;
  leftover.data = place.tidied = data;
  place.leftover = leftover;
  reader.leftovers.push(leftover);
};

/** @type {(reader: Reader, place: Place, data: Data, wanted: string) => Fault} */
Misfits.wrongShape = function (reader, place, data, wanted) {
  var message = say("problem.shape", { wanted: wanted });
  reader.refuse(place, message);
  Misfits.leave(reader, place, data, { cause: "shape" });
  return new Fault("missing", message);
};

/** @type {(reader: Reader, kind: Kind, tidy: TidyMap, place: Place) => void} The keys of a record that nothing has taken. */
Misfits.leaveTheRest = function (reader, kind, tidy, place) {
  Reader.keys(tidy.data).forEach(function (key) {
    var data = Reader.entry(tidy.data, key);
    if (data instanceof NullWord) data = /^N/.test(data.text) ? data.text : "";
    if (tidy.taken["=" + key] || Reader.isBlank(data)) return;
    var spare = /^(.+) \(old( \d+)?\)$/.exec(key) || [];
    var field = kind.fields.filter(function (field) { return field.name === spare[1]; })[0];
    var label = field ? say("problem.old", { label: field.label + (spare[2] || "") }) : key.replace(/_/g, " ");
    var inner = Reader.inside(place, key, label.charAt(0).toUpperCase() + label.slice(1));
    Misfits.leave(reader, inner, data, { cause: "field", kind: kind, name: key });
    tidy.put(key, inner);
  });
};
