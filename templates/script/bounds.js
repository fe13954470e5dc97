// Holds what the reader has read to its field's `count`, `unique`, `min` and `max`.

var Bounds = {};

/** @type {(reader: Reader, field: Field, length: number, place: Place) => boolean} Whether the list is too short. */
Bounds.checkCount = function (reader, field, length, place) {
  var count = field.count;
  if (!count || field.when || Ops.compare(length, "in", count) || (field.optional && length === 0)) return false;
  var isShort = length < count.low;
  var brief = Bounds.countAdvice(reader.kinds, field.type, count, length);
  var text = sayLabelled(place.label, brief);
  reader.problems.push({ level: isShort ? "missing" : "error", path: place.path, text: text, brief: brief });
  return isShort;
};

/** @type {(kinds: Kind[], type: Type, count: Interval, length: number) => string} */
Bounds.countAdvice = function (kinds, type, count, length) {
  var item = type.is === "map" ? type.key : type.is === "list" ? type.of : type;
  if (length >= count.low) return say("problem.remove", { count: length - count.high, most: count.high });
  var keys = item.is === "choice" || (item.is === "record" && !kinds[item.kind].inline)
    ? [["problem.choose", "problem.choose_more"], ["problem.choose_least", "problem.choose_least_more"]]
    : [["problem.add", "problem.add_more"], ["problem.add_least", "problem.add_least_more"]];
  return say(keys[Number(count.low < count.high)][Number(length > 0)], { count: count.low - length });
};

/** @type {(reader: Reader, type: Type, items: Value[], place: Place) => void} */
Bounds.checkUnique = function (reader, type, items, place) {
  var contents = items.map(Values.contents);
  var twice = items.filter(function (_, at) { return contents.indexOf(contents[at]) < at; });
  if (twice.length > 0) reader.refuse(place, say("problem.twice", { value: Readable.of(twice[0], type) }));
};

/** @type {(field: {min?: Exact, max?: Exact} | undefined, number: Exact) => string} The bound that it breaks, in words. Blank if it breaks none. */
Bounds.broken = function (field, number) {
  if (field && field.min !== undefined && Num.compare(number, field.min) < 0) return say("sheet.at_least", { min: Readable.of(field.min) });
  return field && field.max !== undefined && Num.compare(number, field.max) > 0 ? say("sheet.at_most", { max: Readable.of(field.max) }) : "";
};

/** @type {(field: {min?: Exact, max?: Exact} | undefined, number: Exact) => string} Of a number that breaks a bound. */
Bounds.complaint = function (field, number) {
  return say("problem.bound", { bound: Bounds.broken(field, number), value: Readable.of(number) });
};
