// Makes a character's data of the texts in a form's fields. `rulesmith import` does the same.

/**
 * @typedef {object} Beginning
 * @property {string} prefix Comes before the name of each field, in a party's form.
 * @property {Record<string, string>} start All of the character that the form began with.
 * @property {Record<string, boolean>} inputs The fields that the player fills in, and whether each is a box to tick.
 * @property {DataMap} otherwise What stands under a name when nothing else does.
 */

var FormCharacter = {};

/** @type {(object: object, key: string) => boolean} */
FormCharacter.has = function (object, key) {
  return Object.prototype.hasOwnProperty.call(object, key);
};

/** @type {(name: string) => string[]} The rows of lists and maps that a name leads through. */
FormCharacter.rowsOf = function (name) {
  /** @type {string[]} */
  var rows = [];
  name.split(".").forEach(function (part, at, parts) {
    if (/^#?\d+$/.test(part)) rows.push(parts.slice(0, at + 1).join("."));
  });
  return rows;
};

/**
 * What was typed, over what the form began with. A row that was emptied takes its unseen parts with it.
 * @type {(beginning: Beginning, read: (name: string) => string) => Record<string, string>}
 */
FormCharacter.texts = function (beginning, read) {
  /** @type {Record<string, string>} */
  var texts = Object.create(null);
  /** @type {Record<string, boolean>} For each row that had or has a text, whether it has one now. */
  var filled = Object.create(null);
  Object.keys(beginning.inputs).forEach(function (name) {
    var before = FormCharacter.has(beginning.start, name) ? beginning.start[name] : "";
    var text = read(name);
    if (beginning.inputs[name]) {
      var isImplied = FormCharacter.has(beginning.otherwise, name);
      if (isImplied && before === "false") before = "";
      text = text !== "" && text !== "Off" ? "true" : isImplied || before === "" ? "" : "false";
    }
    var isFilled = text.trim() !== "";
    if (isFilled) texts[name] = text;
    if (!isFilled && before.trim() === "") return;
    FormCharacter.rowsOf(name).forEach(function (row) { filled[row] = filled[row] || isFilled; });
  });
  Object.keys(beginning.start).forEach(function (name) {
    var isEmptied = FormCharacter.rowsOf(name).some(function (row) { return filled[row] === false; });
    if (!isEmptied && !FormCharacter.has(beginning.inputs, name)) texts[name] = beginning.start[name];
  });
  return texts;
};

/** @type {(name: string, texts: Record<string, string>) => string[] | null} Null in a map's row that has no key. */
FormCharacter.path = function (name, texts) {
  var parts = name.split(".");
  var path = [];
  for (var at = 0; at < parts.length; at++) {
    if (parts[at].charAt(0) !== "#") {
      path.push(decodeURIComponent(parts[at]));
      continue;
    }
    var key = texts[parts.slice(0, at + 1).join(".") + ".key"];
    if (key === undefined || parts[++at] === "key") return null;
    path.push(key);
  }
  return path;
};

/** @type {(beginning: Beginning, texts: Record<string, string>) => DataMap} */
FormCharacter.data = function (beginning, texts) {
  /** @type {DataMap} */
  var whole = Object.create(null);
  /** @type {(name: string, value: Data, creates: boolean) => void} */
  function put(name, value, creates) {
    var path = FormCharacter.path(name, texts);
    if (!path) return;
    var holder = whole;
    for (var at = 0; at < path.length - 1; at++) {
      if (!holder[path[at]] && !creates) return;
      holder = /** @type {DataMap} */ (holder[path[at]] = holder[path[at]] || Object.create(null));
    }
    if (holder[path[at]] === undefined) holder[path[at]] = value;
  }
  Object.keys(texts).forEach(function (name) { put(name, texts[name], true); });
  Object.keys(beginning.otherwise).forEach(function (name) { put(name, beginning.otherwise[name], false); });
  return whole;
};
