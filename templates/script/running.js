// Runs compiled formulas: reads derived values and rules, within a budget and within the engine's stack.

/**
 * A named value that a formula read: a record's, or a rule's for the values `given`.
 * @typedef {{record?: Entity, slot?: number, rule?: Rule, given?: Value[], keys: Value[], value: Value | Fault}} Reading
 */
/** @typedef {{record: Entity, slot: number} | {rule: Rule, given: Value[]}} Task A derived value or a call. */

var Ops = {};

/** What is left to the value being worked out. */
Ops.steps = 0;

/** @type {Reading[] | null} When set, gathers what is read, for an explanation. */
Ops.trace = null;

/** @type {Exact} For odds: the chance of the way that the loops being run have turned out. */
Ops.weight = 1;

/** @param {number} steps */
Ops.spend = function (steps) {
  Ops.steps -= steps;
  if (Ops.steps < 0) throw TOO_LARGE;
};

/** @type {Task | null} The outermost of those under way. */
Ops.task = null;

/** @type {Record<string, Value | Fault> | null} What the calls that were worked out ahead gave. */
Ops.ahead = null;

/**
 * Runs a formula, and gives the fault if it has no value. MuPDF's stack holds only a few nested formulas, so when it
 * runs out, the value that was wanted is worked out first, from here, and the formula starts again.
 * @template T
 * @param {() => T} work
 * @param {Reading[]} [trace]
 * @returns {T | Fault}
 */
Ops.attempt = function (work, trace) {
  /** @type {Task[]} */
  var waiting = [];
  Ops.steps = LIMITS.steps;
  Ops.ahead = null;
  for (;;) {
    var task = waiting[waiting.length - 1];
    Ops.trace = (!task && trace) || null;
    Ops.task = null;
    /** @type {any} */
    var value;
    try {
      if (!task) return work();
      value = "record" in task ? Ops.derive(task.record, task.slot) : task.rule.formula.apply(null, task.given);
    } catch (fault) {
      var isOverflow = /stack|recursion/i.test(String(fault));
      if (!isOverflow && !(fault instanceof Fault)) throw fault;
      if (isOverflow && Ops.task) {
        waiting.push(Ops.task);
        continue;
      }
      value = isOverflow ? TOO_LARGE : fault;
    }
    if (!task) return value;
    if ("record" in task) {
      task.record.values[task.slot] = value;
    } else {
      Ops.ahead = Ops.ahead || Object.create(null);
      /** @type {Record<string, Value | Fault>} */ (Ops.ahead)[Ops.callKey(task.rule, task.given)] = value;
    }
    waiting.pop();
  }
};

/** @type {(rule: Rule, given: Value[]) => string} */
Ops.callKey = function (rule, given) {
  return rule.name + Values.hash(given);
};

/** @type {(record: Entity, slot: number) => Value} A player's derived value, with the stated values that win. */
Ops.derive = function (record, slot) {
  var winners = (record.entered ? record.entered.stated : []).filter(function (stated) {
    return stated.slot === slot && stated.waiver;
  });
  if (winners.length > 0 && winners[0].keys.length === 0) return winners[0].value;
  var trace = Ops.trace;
  Ops.trace = null;
  var derived = record.kind.derived[slot];
  var value = !derived ? Ties.leftOut(record, slot) : derived.changers ? Changes.computed(record, slot) : derived.formula(record);
  Ops.trace = trace;
  return winners.reduce(function (map, stated) { return Values.replace(map, stated.keys, stated.value); }, value);
};

/** @type {(record: Value, slot: number) => Value} */
Ops.get = function (record, slot) {
  if (!(record instanceof Entity)) return Ops.fail();
  var kept = record.values[slot];
  if (kept === undefined) {
    var outer = Ops.task;
    Ops.task = outer || { record: record, slot: slot };
    kept = record.values[slot] = Ops.derive(record, slot);
    Ops.task = outer;
  }
  if (Ops.trace) Ops.trace.push({ record: record, slot: slot, keys: [], value: kept });
  return Values.known(kept);
};

/** @type {(record: Value) => Entity} */
Ops.record = function (record) {
  return record instanceof Entity ? record : Ops.fail();
};

/** @type {(rule: Rule, given: Value[]) => Value} A rule's formula, or a piece that was cut from a deep one. */
Ops.run = function (rule, given) {
  var outer = Ops.task;
  var ahead = Ops.ahead ? Ops.ahead[Ops.callKey(rule, given)] : undefined;
  Ops.spend(1);
  if (ahead !== undefined) return Values.known(ahead);
  (rule.bounds || []).forEach(function (parameter, at) {
    var value = given[at];
    var bound = Num.is(value) && Bounds.broken(parameter, value);
    if (bound) Ops.fail(say("value.out_of_bounds", { label: parameter.label, bound: bound }));
  });
  Ops.task = outer || { rule: rule, given: given };
  var value = rule.formula.apply(null, given);
  Ops.task = outer;
  return value;
};

/** @type {(rule: Rule, given: Value[]) => Value} */
Ops.call = function (rule, given) {
  var trace = Ops.trace;
  Ops.trace = null;
  var value = Ops.run(rule, given);
  Ops.trace = trace;
  if (trace) trace.push({ rule: rule, given: given, keys: [], value: value });
  return value;
};

/** @type {(work: () => Value) => Value | Fault} One entry of a map may wait for an input while the others show. */
Ops.entry = function (work) {
  var before = { task: Ops.task, trace: Ops.trace, weight: Ops.weight };
  try {
    return work();
  } catch (fault) {
    if (!(fault instanceof Fault && fault.cause === "missing")) throw fault;
    Ops.task = before.task;
    Ops.trace = before.trace;
    Ops.weight = before.weight;
    return fault;
  }
};
