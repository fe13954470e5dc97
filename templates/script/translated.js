// Text in a translated game. Readers see its translation, and formulas compare its original.

/**
 * @constructor
 * @param {string} original
 * @param {string} shown
 */
function Translated(original, shown) {
  this.original = original;
  this.shown = shown;
}

Translated.prototype.toString = function () {
  return this.shown;
};

/** @type {(value: unknown) => value is string | Translated} */
Values.isText = function (value) {
  return typeof value === "string" || value instanceof Translated;
};

/** @type {(original: string, shown: string) => string | Translated} */
Values.translated = function (original, shown) {
  return original === shown ? shown : new Translated(original, shown);
};

/** @param {Entity} record */
Values.name = function (record) {
  return Values.translated(record.originalName || record.name, record.name);
};

/** @type {(value: Value) => Value} What prints as `value` does in the original language. A record becomes its name. */
Values.inOriginal = function (value) {
  if (value instanceof Translated) return value.original;
  if (value instanceof Entity) return value.originalName || value.name;
  if (value instanceof Dice) return Typed.plain({ is: "dice" }, Values.show(value));
  if (Array.isArray(value)) return value.map(Values.inOriginal);
  if (!(value instanceof Mapping)) return value;
  return new Mapping(value.keys.map(Values.inOriginal), value.entries.map(Values.known).map(Values.inOriginal));
};

/** @type {(items: Value[], separator: Value) => string | Translated} Those that are not empty, as one text. */
Values.joined = function (items, separator) {
  /** @type {(parts: Value[], show: (part: Value) => string) => string} The separator, and then the items. */
  function join(parts, show) {
    var texts = parts.map(function (part) { return part === null ? "" : show(part); });
    return texts.slice(1).filter(Boolean).join(texts[0]);
  }
  var parts = [separator].concat(items);
  return Values.translated(join(parts.map(Values.inOriginal), Values.show), join(parts, Readable.of));
};
