// A value in plain text, as a printed sheet words it.

/** @typedef {{signed?: boolean, fraction?: boolean, type?: Type | null}} NumberLook `type` is needed only for the labels in it. */

var SheetWords = {};

/** @type {(rules: Rules, value: any, notation: NumberLook) => string} */
SheetWords.of = function (rules, value, notation) {
  /** @param {any} item */
  function isCompound(item) {
    return Boolean(item && (Array.isArray(item) || item.entries || item.entered));
  }
  /** @param {any} item */
  function isNumber(item) {
    return typeof item === "number" || rules.show(item, true) !== rules.show(item, false);
  }
  var inner = { signed: notation.signed, fraction: notation.fraction, type: notation.type && "of" in notation.type ? notation.type.of : null };
  if (typeof value === "boolean") return value ? say("sheet.yes") : say("sheet.no");
  if (Array.isArray(value)) {
    var items = value.map(function (item) { return SheetWords.of(rules, item, inner); });
    return sayList(items, value.some(isCompound));
  }
  if (value && value.entries) {
    var entries = /** @type {any[]} */ (value.entries).map(function (entry, at) {
      var key = SheetWords.of(rules, value.keys[at], { type: notation.type && notation.type.is === "map" ? notation.type.key : null });
      var words = SheetWords.of(rules, entry, inner);
      return isNumber(entry) ? key + " " + words : sayLabelled(key, words);
    });
    return rules.show(value) && sayList(entries, value.entries.some(isCompound));
  }
  if (!(value && value.entered) || value.entered.named) return rules.show(value, notation.signed, notation.fraction, notation.type);
  // A record with no name is known by the fields that are not at their defaults.
  var known = /** @type {Field[]} */ (value.kind.fields).map(function (field, slot) {
    var own = { fraction: field.fraction, type: field.type };
    var words = SheetWords.of(rules, value.values[slot], own);
    if (field.hidden || words === "" || (field.fallback !== undefined && words === SheetWords.of(rules, field.fallback, own))) return "";
    return /^(record|choice|text)$/.test(field.type.is) ? words : sayLowered(field.label) + " " + words;
  });
  return sayList(known.filter(Boolean));
};
