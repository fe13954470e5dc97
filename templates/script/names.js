// Finds the record or the word of a choice that a name stands for, and says so if it could stand for two.

var Names = {};

/** @type {(kinds: Kind[], type: Type) => Value[]} Every value of a choice, a range or a kind. */
Names.options = function (kinds, type) {
  if (type.is === "choice") return type.words;
  if (type.is === "within") {
    var numbers = [];
    for (var number = type.low; number <= type.high; number++) numbers.push(number);
    return numbers;
  }
  return type.is === "record" ? kinds[type.kind].records : [];
};

/** @type {(kind: Kind & {namesakes?: Record<string, Value[]>}, text: string) => Value[]} Those that have it as a name or alias. */
Names.namesakes = function (kind, text) {
  var index = kind.namesakes || {};
  for (var at = 0; !kind.namesakes && at < kind.records.length; at++) {
    var record = kind.records[at];
    var names = Typed.names(record);
    for (var n = 0; n < names.length; n++) {
      var key = "=" + Typed.id(names[n]);
      if (!index[key]) index[key] = [];
      if (key !== "=" && index[key].indexOf(record) < 0) index[key].push(record);
    }
  }
  kind.namesakes = index;
  return index["=" + Typed.id(text)] || [];
};

/** @type {(reader: Reader, type: Type, typed: string, place: Place) => Value | Fault} An id, spelled exactly, is never in doubt. */
Names.chosen = function (reader, type, typed, place) {
  var text = typed.trim();
  var value = Typed.read(reader.kinds, type, typed);
  if (type.is === "choice" && type.labels && type.labels.indexOf(text) >= 0) return value;
  if (type.is === "within" || (!(value instanceof Fault) && Values.key(value) === text)) return value;
  var kind = type.is === "record" ? reader.kinds[type.kind] : null;
  var fitting = kind ? Names.namesakes(kind, text) : Names.options(reader.kinds, type).filter(function (word) {
    return Typed.id(text) !== "" && Typed.id(String(word)) === Typed.id(text);
  });
  var others = fitting.filter(function (other) { return other !== value; });
  if (others.length === 0) return value;
  var ids = (value instanceof Fault ? others : [value].concat(others)).slice(0, 8).map(Values.key);
  var either = ids.slice(1).reduce(function (first, second) { return say("list.or", { first: first, second: second }); }, ids[0]);
  var holes = { kind: kind ? kind.title : "", name: text, id: "", ids: either };
  if (!(value instanceof Entity)) {
    var unclear = new Fault("missing", kind ? say("problem.unclear_record", holes) : say("problem.unclear_word", holes));
    unclear.isUnclear = true;
    return unclear;
  }
  holes.id = value.id;
  var brief = say("problem.taken_as_id", holes);
  /** @type {Problem} */
  var problem = { level: "warning", path: place.path, text: say("problem.of", { label: place.label, problem: brief }), brief: brief };
  reader.problems.push(problem);
  reader.doubts.push(problem);
  return value;
};

/** @type {(reader: Reader, type: Type, name: string, tidy: TidyMap, place: Place) => Value | Fault} A key of the map at `place`. */
Names.key = function (reader, type, name, tidy, place) {
  var key = Names.chosen(reader, type, name, place);
  if (!(key instanceof Fault)) return key;
  reader.refuse(place, key.isUnclear ? key.message : say("problem.unknown_key", { name: name }));
  var inner = Reader.inside(place, name, name);
  Misfits.leave(reader, inner, Reader.entry(tidy.data, name), { cause: "key", options: type });
  tidy.put(name, inner);
  return key;
};
