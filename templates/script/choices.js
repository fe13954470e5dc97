// Judges what a record holds in a field, or could hold, against what the model says may be chosen.

/**
 * A field's `from`: those items of `source` that meet the conditions. A condition takes the record and the item. Its
 * `own` is the item's field that says what it requires, where it has no `words` that hold for every item.
 * @typedef {{source?: Formula, words: string, conditions: {holds: Formula, words: string, own?: number}[]}} Offer
 */
/** @typedef {{name: string, label: string, amount?: Formula}} Recovery With no amount it gives back all. */
/** @typedef {"unasked" | "unanswered" | "offer" | "condition" | "few" | "many" | "below" | "above" | "overspent"} Cause */
/** @typedef {{cause: Cause, item?: Value, brief: string}} Refusal */

var Choices = {};

/** @type {(field: Field) => boolean} Whether what it may hold depends on the rest of the record. */
Choices.isJudged = function (field) {
  return Boolean(field.when || field.from || field.counted || field.least || field.most || field.spends);
};

/** @type {(value: Value) => Value[]} The value itself, a list's items or a map's keys. */
Choices.chosen = function (value) {
  if (value instanceof Mapping) return value.keys;
  return Array.isArray(value) ? value : value === null ? [] : [value];
};

/** @type {(record: Entity, slot: number) => boolean} Whether the field's `when` holds. */
Choices.isAsked = function (record, slot) {
  var when = record.kind.fields[slot].when;
  if (!when) return true;
  var held = record.values[slot];
  var items = Ties.isConditional(record, slot) || held instanceof Fault ? [] : Choices.chosen(held === undefined ? null : held);
  return Ops.truth(when(Ties.without(record, items)));
};

/** @type {(record: Entity, slot: number) => Interval | undefined} How many items or entries the field takes. */
Choices.count = function (record, slot) {
  var field = record.kind.fields[slot];
  if (!field.counted) return field.count;
  var count = field.counted(record);
  return count instanceof Interval ? count : Ops.interval(count, count);
};

/** @type {(record: Entity, slot: number, item?: Value) => {min?: Exact, max?: Exact}} For its numbers, or those of one key. */
Choices.bounds = function (record, slot, item) {
  var field = record.kind.fields[slot];
  var judged = item === undefined ? record : Ties.without(record, [item]);
  return {
    min: field.least ? Ops.number(field.least(judged)) : field.min,
    max: field.most ? Ops.number(field.most(judged)) : field.max
  };
};

/**
 * Gives a test of items against the field's `from`, which finds nothing for one that may be chosen.
 * @type {(record: Entity, slot: number) => (item: Value) => Refusal | undefined}
 */
Choices.tester = function (record, slot) {
  var offer = record.kind.fields[slot].from;
  var source = offer && offer.source;
  var offered = source && new Mapping(Ops.source(source(record)), []);
  return function (item) {
    if (!offer) return undefined;
    if (offered && offered.find(item) < 0) return { cause: "offer", item: item, brief: offer.words };
    for (var at = 0; at < offer.conditions.length; at++) {
      var condition = offer.conditions[at];
      if (Ops.truth(condition.holds(record, item))) continue;
      var own = condition.own === undefined ? "" : Values.show(Ops.get(item, condition.own));
      return { cause: "condition", item: item, brief: condition.words.split("{}").join(own) };
    }
    return undefined;
  };
};

/**
 * For a picker: why each of `items` cannot be chosen, or a fault if that cannot yet be told.
 * @type {(record: Entity, slot: number, items: Value[]) => (Refusal | Fault | undefined)[]}
 */
Choices.survey = function (record, slot, items) {
  var value = Ops.attempt(function () { return Ops.get(record, slot); });
  var held = new Mapping(value instanceof Fault ? [] : Choices.chosen(value), []);
  var test = Ops.attempt(function () { return Choices.tester(record, slot); });
  return items.map(function (item) {
    return Ops.attempt(function () {
      if (test instanceof Fault) throw test;
      return held.find(item) < 0 ? test(item) : Choices.tester(Ties.without(record, [item]), slot)(item);
    });
  });
};

/** @type {(value: Value | Fault) => Exact[]} */
Choices.numbers = function (value) {
  var inside = value instanceof Mapping ? value.entries : Array.isArray(value) ? value : null;
  if (!inside) return value instanceof Fault || !Num.is(value) ? [] : [value];
  return /** @type {Exact[]} */ ([]).concat.apply([], inside.map(Choices.numbers));
};

/** @type {(record: Entity, slot: number, item: Value, held: Value | Fault) => Refusal | undefined} */
Choices.judgeItem = function (record, slot, item, held) {
  var field = record.kind.fields[slot];
  var judged = Ties.without(record, [item]);
  var refusal = Choices.tester(judged, slot)(item);
  var numbers = Choices.numbers(held).sort(Num.compare);
  if (refusal || numbers.length === 0) return refusal;
  var named = "of" in field.type ? item : undefined;
  var least = field.least && Ops.number(field.least(judged));
  if (least !== undefined && Num.compare(numbers[0], least) < 0) {
    return { cause: "below", item: named, brief: Bounds.complaint({ min: least }, numbers[0]) };
  }
  var most = field.most && Ops.number(field.most(judged));
  var greatest = numbers[numbers.length - 1];
  if (most === undefined || Num.compare(greatest, most) <= 0) return undefined;
  return { cause: "above", item: named, brief: Bounds.complaint({ max: most }, greatest) };
};

/** @type {(record: Entity, slot: number, kinds: Kind[]) => Refusal[]} */
Choices.refusals = function (record, slot, kinds) {
  var field = record.kind.fields[slot];
  var type = field.type;
  var value = Ops.get(record, slot);
  var items = Choices.chosen(value);
  var isGiven = Boolean(record.entered && record.entered.written[slot]) && items.length > 0;
  if (!Choices.isAsked(record, slot)) return isGiven ? [{ cause: "unasked", brief: field.asks || "" }] : [];
  if (field.optional && items.length === 0) return [];
  var isNeeded = "of" in type ? field.needsAll : field.fallback === undefined;
  if (field.when && isNeeded && items.length === 0) return [{ cause: "unanswered", brief: say("problem.blank") }];
  /** @type {(Refusal | undefined)[]} */
  var refusals = [];
  var count = field.counted || field.when ? Choices.count(record, slot) : undefined;
  if (count && !Ops.compare(items.length, "in", count)) {
    refusals.push({ cause: items.length < count.low ? "few" : "many", brief: Bounds.countAdvice(kinds, type, count, items.length) });
  }
  if (type.is === "map" && !field.isSparse && (field.least || field.most)) items = Names.options(kinds, type.key);
  var hashes = items.map(Values.hash);
  for (var at = 0; at < items.length; at++) {
    if (hashes.indexOf(hashes[at]) < at) continue;
    var held = type.is === "map" ? Ops.index(value, items[at], Values.absent(type.of)) : items[at];
    refusals.push(Choices.judgeItem(record, slot, items[at], held));
  }
  if (field.spends && isGiven) refusals = refusals.concat(Resources.overspent(record, slot));
  return /** @type {Refusal[]} */ (refusals.filter(Boolean));
};
