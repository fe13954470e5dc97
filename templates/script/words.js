// Rulesmith's own words. The compiler puts this file ahead of each script, with the phrases whose keys that script quotes.

/**
 * A phrase as a list of its own words and of what fills its holes, which may be elements.
 * @template T
 * @param {string} key
 * @param {Record<string, T>} holes `count` also picks the plural form, and `form` is the ending of the key for a noun's gender
 * @returns {(string | T)[]}
 */
function sayParts(key, holes) {
  var count = /^-?\d+$/.test(String(holes.count)) ? Math.abs(Number(holes.count)) : -1;
  var form = count < 0 ? holes.form : LANGUAGE.forms[Number(LANGUAGE.plurals.charAt(count < 100 ? count : 100 + (count % 100)))];
  var phrase = PHRASES[key + form] || (count === 1 && PHRASES[key + ".1"]) || PHRASES[key] || PHRASES[key + ".other"] || key;
  return phrase.split(/[{}]/).map(function (part, at) {
    return at % 2 ? holes[part] : part;
  });
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [holes] `count` also picks the plural form, and `form` is the ending of the key for a noun's gender
 */
function say(key, holes) {
  return sayParts(key, holes || {}).join("");
}

/** @type {(label: string, value: string | number) => string} "Level: 3" */
function sayLabelled(label, value) {
  return label + say("list.colon") + " " + value;
}

/** @param {string} printed A number, which gets the readers' decimal mark. */
function sayFigure(printed) {
  return printed.replace(/(\d)\.(?=\d)/g, "$1" + LANGUAGE.mark);
}

/** @type {(items: string[], areCompound?: boolean) => string} Commas cannot part what has a decimal comma. */
function sayList(items, areCompound) {
  var hasCommas = LANGUAGE.mark === "," && items.some(function (item) { return /\d,\d/.test(item); });
  return items.join(areCompound || hasCommas ? "; " : ", ");
}

/** @param {string} label In the middle of a sentence. */
function sayLowered(label) {
  return LANGUAGE.capitalNouns ? label : label.toLowerCase();
}
