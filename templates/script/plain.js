// Plain data, and its shape.

/**
 * What YAML takes for no value: nothing, `~` or `null`. Where text is wanted it may be that text.
 * @constructor
 * @param {string} text
 */
function NullWord(text) {
  this.text = text;
}

NullWord.prototype.toJSON = function () {
  return this.text;
};

NullWord.prototype.toString = NullWord.prototype.toJSON;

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
  var entry = Reader.entry(data, key);
  return Reader.isBlank(entry) || Reader.isMap(entry) || Array.isArray(entry) ? "" : String(entry).trim();
};

/** @param {Data} data */
Reader.isMap = function (data) {
  return typeof data === "object" && data !== null && !Array.isArray(data) && !(data instanceof NullWord);
};

/** @type {(reader: Reader, kind: Kind, data: Data, place: Place) => Data} A record, with current names for former ones. */
Reader.renamed = function (reader, kind, data, place) {
  var keys = Reader.keys(data);
  if (!keys.some(function (key) { return kind.former["=" + key]; })) return data;
  /** @type {DataMap} */
  var renamed = Object.create(null);
  keys.filter(function (key) { return !kind.former["=" + key]; }).forEach(function (key) { renamed[key] = Reader.entry(data, key); });
  keys.filter(function (key) { return kind.former["=" + key]; }).forEach(function (key) {
    var names = kind.former["=" + key];
    var doubt = names.length > 1 ? say("problem.split", { names: say("list.and", { first: names.slice(0, -1).join(", "), second: names[names.length - 1] }) }) : "";
    if (!Reader.isBlank(renamed[names[0]])) doubt = say("problem.former", { name: names[0] });
    if (doubt) reader.refuse(Reader.inside(place, key, key), doubt);
    renamed[doubt ? key : names[0]] = Reader.entry(data, key);
  });
  return renamed;
};

/** @type {(data: Data) => Data} */
Reader.unlessEmpty = function (data) {
  return typeof data === "object" && Reader.keys(data).length === 0 ? undefined : data;
};

/** @type {(reader: Reader, data: Data) => boolean} Whether it holds the items of a list. */
Reader.isRows = function (reader, data) {
  if (Array.isArray(data)) return true;
  return !reader.isFile && Reader.isMap(data) && Reader.keys(data).every(function (key) { return /^\d+$/.test(key); });
};

/** @type {(reader: Reader, type: Type, data: Data) => boolean} Whether it is a list, a map or a single value, as the type asks. */
Reader.hasShape = function (reader, type, data) {
  if (type.is === "map") return Reader.isMap(data);
  if (type.is === "list") return !Reader.isMap(data) || Reader.isRows(reader, data) || Reader.hasShape(reader, type.of, data);
  return type.is === "record" && reader.kinds[type.kind].inline ? !Array.isArray(data) : typeof data !== "object";
};
