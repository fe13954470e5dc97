// A value as readers see it: with the labels of a choice's words, and in their language.

var Readable = {};

/** @type {(type?: Type | null) => Type | undefined} That of a list's items or a map's entries. */
Readable.inner = function (type) {
  return type && "of" in type ? type.of : undefined;
};

/** @type {(type?: Type | null, depth?: number) => Type | undefined} That of the keys of a map, or of one so deep inside it. */
Readable.keys = function (type, depth) {
  if (depth) return Readable.keys(Readable.inner(type), depth - 1);
  return type && type.is === "map" ? type.key : undefined;
};

/** @type {(text: string, type?: Type | null) => string} `type` may also be that of a list or a map of such texts. */
Readable.text = function (text, type) {
  if (type && "of" in type) return Readable.text(text, type.of);
  if (type && type.is === "choice") return (type.labels && type.labels[type.words.indexOf(text)]) || text;
  // What `signed` and `percent` make.
  return /^([-+]\d+\.\d+|[-<>]?\d+\.\d+%)$/.test(text) ? sayFigure(text) : text;
};

/** @type {(value: Value, type?: Type | null) => string} */
Readable.of = function (value, type) {
  /** @type {(item: Value, type?: Type) => string} */
  function nested(item, type) {
    return Array.isArray(item) || item instanceof Mapping ? "(" + Readable.of(item, type) + ")" : Readable.of(item, type);
  }
  if (value === null) return say("value.none");
  if (typeof value === "boolean") return value ? say("formula.true") : say("formula.false");
  if (typeof value === "string") return Readable.text(value, type);
  if (Num.is(value)) return sayFigure(Num.show(value));
  if (Array.isArray(value)) return sayList(value.map(function (item) { return nested(item, Readable.inner(type)); }));
  if (!(value instanceof Mapping)) return Values.show(value);
  return sayList(value.keys.map(function (key, at) {
    return sayLabelled(nested(key, Readable.keys(type)), nested(Values.known(value.entries[at]), Readable.inner(type)));
  }));
};

/** @type {(value: Value, type?: Type) => Value} With each word of a choice standing for its label, to be made into text. */
Readable.labelled = function (value, type) {
  if (typeof value === "string") return Values.translated(value, Readable.text(value, type));
  if (Array.isArray(value)) return value.map(function (item) { return Readable.labelled(item, Readable.inner(type)); });
  if (!(value instanceof Mapping)) return value;
  return new Mapping(
    value.keys.map(function (key) { return Readable.labelled(key, Readable.keys(type)); }),
    value.entries.map(function (entry) { return Readable.labelled(Values.known(entry), Readable.inner(type)); })
  );
};

/** @type {(kinds: Kind[], kind: Kind, path: string[]) => string} What a waiver is of. */
Readable.waiver = function (kinds, kind, path) {
  /** @type {{name: string, label: string, type?: Type}[][]} */
  var lists = [kind.fields, kind.derived, kind.checks];
  var waived = lists[0].concat(lists[1], lists[2]).filter(function (one) { return one.name === path[0]; })[0];
  return path.map(function (part, at) {
    if (at === 0 && waived) return waived.label;
    var type = waived && (Readable.keys(waived.type, at - 1) || waived.type);
    if (type && Readable.text(part, type) !== part) return Readable.text(part, type);
    var named = kinds.map(function (other) { return Typed.record(other, part); }).filter(Boolean)[0];
    return named ? named.name : part.replace(/_/g, " ");
  }).join(", ");
};
