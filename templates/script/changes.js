// Gathers what a character's records do to one of its values, and applies that free of order.

/**
 * Its formulas take the character, the record, the arguments and then the variables of its loops.
 * @typedef {object} Change
 * @property {Formula} [turns] For one with loops: all of those but the character, at each turn.
 * @property {Formula} [when]
 * @property {Formula[]} keys
 * @property {[Operation, Formula][]} operations
 * @property {boolean} [joins] Whether what it adds is a list of items, and not one.
 * @property {number} [priority]
 * @property {string} [stack]
 * @property {number} [round] 1 for down, 2 for nearest, 3 for up.
 */
/** @typedef {"set" | "add" | "times" | "at_least" | "at_most"} Operation */
/**
 * One operation of one change, as it turns out for a character.
 * @typedef {{source: Entity, change: Change, operation: Operation, keys: Value[], value: Value, counted: boolean}} Effect
 */
/** @typedef {Rule & {changes: Change[][]}} Code A formula, or changes by the slot of their target. */
/** @typedef {{formula: Formula, fields: number[]}} Changer An entry of `changed_by`, and the fields of its records. */

/**
 * A record's own formula or changes.
 * @constructor
 * @param {Code} code
 * @param {string} words Empty if it says nothing.
 */
function Carried(code, words) {
  this.code = code;
  this.words = words;
}

/**
 * A record's changes, with the values for their parameters.
 * @constructor
 * @param {Entity} record
 * @param {Code} code
 * @param {Value[]} given
 */
function Call(record, code, given) {
  this.record = record;
  this.code = code;
  this.given = given;
}

var Changes = {};

/** @returns {(number: number) => Code} Gives each code of a script, which is blank until the script fills it in. */
Changes.codes = function () {
  /** @type {Code[]} */
  var codes = [];
  return function (number) {
    return codes[number] || (codes[number] = /** @type {any} */ ({ name: "r" + number, changes: [] }));
  };
};

/** @type {(record: Entity, slot: number) => Value} What a derived value's formula and the changes to it give. */
Changes.computed = function (record, slot) {
  var derived = record.kind.derived[slot];
  return Changes.changed(derived.formula(record), derived.type, Changes.effects(record, slot), 0);
};

/** @type {(record: Value, slot: number, subject: Value, given: Value[]) => Value | Call} */
Changes.apply = function (record, slot, subject, given) {
  var trace = Ops.trace;
  Ops.trace = null;
  var carried = Ops.get(record, slot);
  /** @type {Value | Call} */
  var value = null;
  if (carried instanceof Carried && !carried.code.formula) value = new Call(Ops.record(record), carried.code, given);
  else if (carried instanceof Carried) value = Ops.run(carried.code, [subject, record].concat(given));
  Ops.trace = trace;
  if (trace && !(value instanceof Call)) trace.push({ record: Ops.record(record), slot: slot, keys: [], value: value });
  return value;
};

/**
 * A record's prose, with the character's own figure where it prints a formula field.
 * @param {Value} record
 * @param {number} slot
 * @param {Value} subject
 * @param {Record<string, number[][]>} holes By `=id`, the start and end of each in the words, and its field's slot.
 */
Changes.withFigures = function (record, slot, subject, holes) {
  var words = Ops.get(record, slot);
  var places = holes["=" + Ops.record(record).id] || [];
  if (words instanceof Translated) words = words.shown;
  for (var at = places.length - 1; at >= 0 && typeof words === "string"; at--) {
    try {
      var figure = Changes.apply(record, places[at][2], subject, []);
      if (figure === null || figure instanceof Call) continue;
      words = words.slice(0, places[at][0]) + Readable.of(figure) + words.slice(places[at][1]);
    } catch (fault) {
      // The formula stays in words until the character has what it needs.
      if (!(fault instanceof Fault)) throw fault;
    }
  }
  return words;
};

/** @type {(given: Value | Call, fields: number[], calls: Call[]) => void} */
Changes.addCalls = function (given, fields, calls) {
  if (given instanceof Call) calls.push(given);
  for (var at = 0; Array.isArray(given) && at < given.length; at++) Changes.addCalls(given[at], fields, calls);
  for (var n = 0; given instanceof Entity && n < fields.length; n++) {
    var carried = Ops.get(given, fields[n]);
    if (carried instanceof Carried) calls.push(new Call(given, carried.code, []));
  }
};

/** @type {(record: Entity, changer: number) => Call[]} What an entry of `changed_by` comes to. */
Changes.sources = function (record, changer) {
  if (record.sources[changer]) return record.sources[changer];
  /** @type {Call[]} */
  var calls = [];
  Changes.addCalls(record.kind.changers[changer].formula(record), record.kind.changers[changer].fields, calls);
  return (record.sources[changer] = calls.filter(function (call) { return record.muted.indexOf(call.record) < 0; }));
};

/** @type {(record: Entity, slot: number) => Effect[]} All that is done to a derived value, in the order of `changed_by`. */
Changes.effects = function (record, slot) {
  /** @type {Effect[]} */
  var effects = [];
  var changers = record.kind.derived[slot].changers || [];
  // Loops, since callbacks would use up MuPDF's stack.
  for (var at = 0; at < changers.length; at++) {
    var calls = Changes.sources(record, changers[at]);
    for (var n = 0; n < calls.length; n++) {
      var changes = calls[n].code.changes[slot] || [];
      for (var m = 0; m < changes.length; m++) Changes.addEffects(record, calls[n], changes[m], effects);
    }
  }
  return effects;
};

/** @type {(record: Entity, call: Call, change: Change, effects: Effect[]) => void} */
Changes.addEffects = function (record, call, change, effects) {
  var locals = /** @type {Value[]} */ ([call.record]).concat(call.given);
  var character = /** @type {Value[]} */ ([record]);
  var turns = change.turns ? /** @type {Value[][]} */ (change.turns.apply(null, character.concat(locals))) : [locals];
  for (var turn = 0; turn < turns.length; turn++) {
    var given = character.concat(turns[turn]);
    Ops.spend(1);
    if (change.when && !Ops.truth(change.when.apply(null, given))) continue;
    var keys = [];
    for (var k = 0; k < change.keys.length; k++) keys.push(change.keys[k].apply(null, given));
    for (var at = 0; at < change.operations.length; at++) {
      var operation = change.operations[at][0];
      var value = change.operations[at][1].apply(null, given);
      if (keys.indexOf(null) >= 0 || (value === null && operation !== "set")) Ops.fail();
      effects.push({ source: call.record, change: change, operation: operation, keys: keys, value: value, counted: false });
    }
  }
};

/** @type {(value: Value, type: Type, effects: Effect[], depth: number) => Value} Marks each effect that counts. */
Changes.changed = function (value, type, effects, depth) {
  if (effects.length === 0) return value;
  Ops.spend(effects.length);
  if (type.is !== "map") return Changes.changeOne(value, type, effects);
  var old = value instanceof Mapping ? value : new Mapping([], []);
  var keys = old.keys.slice();
  var hashes = effects.map(function (effect) { return effect.keys.length > depth ? Values.hash(effect.keys[depth]) : ""; });
  effects.forEach(function (effect, at) {
    if (hashes[at] && hashes.indexOf(hashes[at]) === at && old.find(effect.keys[depth]) < 0) keys.push(effect.keys[depth]);
  });
  if (keys.length > old.keys.length) keys = Changes.inOrder(keys, type.key);
  var entries = keys.map(function (key) {
    var hash = Values.hash(key);
    var entry = old.find(key) < 0 ? Values.absent(type.of) : old.entries[old.find(key)];
    var own = effects.filter(function (_, at) { return hashes[at] === "" || hashes[at] === hash; });
    return entry instanceof Fault ? entry : Changes.changed(entry, type.of, own, depth + 1);
  });
  return new Mapping(keys, entries);
};

/** @type {(keys: Value[], type: Type) => Value[]} As their kind, choice or range lists them. */
Changes.inOrder = function (keys, type) {
  var ranked = keys.map(function (key, at) {
    var rank = typeof key === "number" ? key : -Infinity;
    if (key instanceof Entity && !key.kind.inline) rank = key.kind.records.indexOf(key);
    if (type.is === "choice") rank = type.words.indexOf(String(key));
    return { key: key, rank: rank, at: at };
  });
  ranked.sort(function (a, b) { return a.rank === b.rank ? a.at - b.at : a.rank < b.rank ? -1 : 1; });
  return ranked.map(function (one) { return one.key; });
};

/** @type {(value: Value, type: Type, effects: Effect[]) => Value} */
Changes.changeOne = function (value, type, effects) {
  /** @param {Operation} operation */
  function all(operation) {
    return effects.filter(function (effect) { return effect.operation === operation; });
  }
  var sets = Changes.winners(all("set"));
  var additions = Changes.stacked(all("add"));
  var factors = all("times");
  var round = 4;
  if (sets.length > 0) value = sets[0].value;
  if (value === null && all("set").length < effects.length) Ops.fail();
  // A sum of dice keeps its terms in the order that they were added.
  if (type.is === "dice") additions.sort(function (a, b) { return Changes.compareSpelling(a.value, b.value); });
  additions.forEach(function (effect) {
    value = Ops.add(value, type.is === "list" && !effect.change.joins ? [effect.value] : effect.value);
  });
  factors.forEach(function (effect) {
    value = Ops.multiply(value, effect.value);
    round = Math.min(round, effect.change.round || round);
  });
  if (round < 4) value = [Fn.floor, Fn.round, Fn.ceil][round - 1](value);
  sets.concat(additions, factors).forEach(function (effect) { effect.counted = true; });
  return Changes.bounded(Changes.bounded(value, all("at_least"), ">"), all("at_most"), "<");
};

/** @type {(a: Value, b: Value) => number} */
Changes.compareSpelling = function (a, b) {
  return Values.key(a) === Values.key(b) ? 0 : Values.key(a) < Values.key(b) ? -1 : 1;
};

/** @type {(value: Value, bounds: Effect[], beyond: string) => Value} */
Changes.bounded = function (value, bounds, beyond) {
  if (bounds.length === 0) return value;
  var tightest = bounds.reduce(function (a, b) { return Ops.compare(b.value, beyond, a.value) ? b : a; }, bounds[0]);
  tightest.counted = true;
  return Ops.compare(tightest.value, beyond, value) ? tightest.value : value;
};

/** @type {(sets: Effect[]) => Effect[]} Those of the highest priority, which must agree. */
Changes.winners = function (sets) {
  var highest = sets.reduce(function (most, set) { return Math.max(most, set.change.priority || 0); }, -Infinity);
  var winners = sets.filter(function (set) { return (set.change.priority || 0) === highest; });
  var other = winners.filter(function (set) { return !Values.same(set.value, winners[0].value); })[0];
  if (!other) return winners;
  var holes = { first: winners[0].source.name, value: Readable.of(winners[0].value), second: other.source.name, other: Readable.of(other.value) };
  throw new Fault("error", say("fault.set_twice", holes));
};

/** @type {(additions: Effect[]) => Effect[]} Leaves, of those with one `stack` word, the best bonus and the worst penalty. */
Changes.stacked = function (additions) {
  /** @type {Record<string, {size: Exact, effect: Effect}>} */
  var best = {};
  var piles = additions.map(function (effect) {
    if (effect.change.stack === undefined) return "";
    var mean = Ops.number(effect.value instanceof Dice ? Odds.mean(effect.value) : effect.value);
    var isPenalty = Num.compare(mean, 0) < 0;
    var pile = (isPenalty ? "-" : "+") + effect.change.stack;
    var size = isPenalty ? Num.negate(mean) : mean;
    var most = best[pile];
    if (!most || (Num.compare(size, most.size) || Changes.compareSpelling(effect.value, most.effect.value)) > 0) {
      best[pile] = { size: size, effect: effect };
    }
    return pile;
  });
  return additions.filter(function (effect, at) { return piles[at] === "" || best[piles[at]].effect === effect; });
};

/**
 * For an explanation: what is done to the entry at `keys` of a derived value, with `counted` false on what was outdone.
 * @type {(record: Entity, slot: number, keys: Value[]) => Effect[]}
 */
Changes.explain = function (record, slot, keys) {
  var found = Ops.attempt(function () {
    var derived = record.kind.derived[slot];
    var effects = Changes.effects(record, slot).filter(function (effect) {
      return effect.keys.every(function (key, at) { return at >= keys.length || Values.same(key, keys[at]); });
    });
    var value = derived.formula(record);
    var type = derived.type;
    for (var depth = 0; type.is === "map" && depth < keys.length; depth++) {
      type = type.of;
      value = value === null ? Values.absent(type) : Ops.index(value, keys[depth], Values.absent(type));
    }
    Changes.changed(value, type, effects, depth);
    return effects;
  });
  return found instanceof Fault ? [] : found;
};
