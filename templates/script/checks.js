// Holds a record that a player typed to its kind's checks and its own stated values. One that lacks an input waits.

/**
 * @constructor
 * @param {Entity} record
 * @param {Problem[]} problems Gains what is found.
 */
function Verifier(record, problems) {
  this.record = record;
  this.entered = /** @type {Entered} */ (record.entered);
  this.problems = problems;
  /** @type {Waiver[]} */
  this.needed = [];
  /** @type {Fault[]} */
  this.faults = [];
}

/** @type {(level: Problem["level"], message: string, check?: string) => void} */
Verifier.prototype.note = function (level, message, check) {
  var place = this.entered.place;
  var text = place.label ? sayLabelled(place.label, message) : message;
  this.problems.push({ level: level, path: place.path, text: text, brief: message, check: check });
};

/** @type {(label: string, work: () => unknown) => void} Reports the first value that fails for each reason. */
Verifier.prototype.attempt = function (label, work) {
  var fault = Ops.attempt(work);
  if (!(fault instanceof Fault)) return;
  var isNew = this.faults.every(function (other) { return other.message !== /** @type {Fault} */ (fault).message; });
  this.faults.push(fault);
  // A formula may count on the items that a list has yet to get.
  if (isNew && fault.cause === "error" && !this.entered.lacksItems) this.note("error", say("problem.failed", { label: label, reason: fault.message }));
  if (isNew && fault.cause === "large") this.note("warning", say("problem.too_large", { label: label }));
};

/** @param {Stated} stated */
Verifier.prototype.claim = function (stated) {
  var derived = this.record.kind.derived[stated.slot];
  var type = derived.type;
  var computed = Changes.computed(this.record, stated.slot);
  stated.keys.forEach(function (key) {
    type = "of" in type ? type.of : type;
    computed = Ops.index(computed, key, Values.absent(type));
  });
  if (Values.same(stated.value, computed) || Values.contents(stated.value) === Values.contents(computed)) return;
  var name = [derived.label].concat(stated.keys.map(function (key, at) { return Readable.of(key, Readable.keys(derived.type, at)); })).join(", ");
  if (stated.waiver) this.needed.push(stated.waiver);
  else this.note("error", say("problem.stated", { label: name, stated: Readable.of(stated.value, type), computed: Readable.of(computed, type) }));
};

/** @param {Check} check */
Verifier.prototype.check = function (check) {
  var verifier = this;
  /** @type {Value[][]} */
  var turns = [];
  var label = say("problem.check", { name: sayLowered(check.label) });
  this.attempt(label, function () { turns = /** @type {Value[][]} */ (check.turns(verifier.record)); });
  turns.forEach(function (keys) {
    var given = [/** @type {Value} */ (verifier.record)].concat(keys);
    verifier.attempt(label, function () {
      if (Ops.truth(check.that.apply(null, given))) return;
      var waiver = verifier.entered.waivers.filter(function (waiver) { return Reader.covers(waiver, check.name, keys); })[0];
      if (waiver) verifier.needed.push(waiver);
      else verifier.note(check.level, Values.show(check.message.apply(null, given)), [check.name].concat(keys.map(Values.key)).join("."));
    });
  });
};

/** @type {(field: Field, refusal: Refusal) => void} */
Verifier.prototype.refuse = function (field, refusal) {
  var keys = refusal.item === undefined ? [] : [refusal.item];
  var waiver = this.entered.waivers.filter(function (waiver) { return Reader.covers(waiver, field.name, keys); })[0];
  if (waiver) {
    this.needed.push(waiver);
    return;
  }
  var place = Reader.inside(this.entered.place, field.name, field.label);
  var isEntry = keys.length > 0 && field.type.is === "map";
  var isUnanswered = refusal.cause === "unanswered";
  var item = keys.map(function (key) { return Readable.of(key, Readable.keys(field.type) || field.type); }).join();
  var label = place.label + (item && ", " + item);
  var isBound = refusal.cause === "below" || refusal.cause === "above" || refusal.cause === "overspent";
  var brief = item && !isEntry && !isBound ? sayLabelled(item, refusal.brief) : refusal.brief;
  this.problems.push({
    level: refusal.cause === "overspent" ? "warning" : isUnanswered || refusal.cause === "few" ? "missing" : "error",
    path: isEntry ? place.path.concat([Values.key(keys[0])]) : place.path,
    text: isBound || isUnanswered ? say("problem.of", { label: label, problem: refusal.brief }) : sayLabelled(label, refusal.brief),
    brief: isUnanswered ? "" : brief,
    input: isUnanswered ? place.label : undefined,
    check: [field.name].concat(keys.map(Values.key)).join("."),
    choice: refusal.cause
  });
};

/** @type {(kind: Kind) => string[]} The names that `allow` can give. */
Verifier.waivable = function (kind) {
  var names = kind.checks.map(function (check) { return check.name; });
  kind.fields.filter(Choices.isJudged).forEach(function (field) { names.push(field.name); });
  kind.derived.forEach(function (derived) { names.push(derived.name); });
  return names;
};

/** @param {Kind[]} kinds */
Verifier.prototype.run = function (kinds) {
  var verifier = this;
  var record = this.record;
  record.kind.derived.forEach(function (derived, slot) {
    verifier.attempt(derived.label, function () { return Ops.get(record, slot); });
  });
  this.entered.stated.forEach(function (stated) {
    verifier.attempt(record.kind.derived[stated.slot].label, function () { verifier.claim(stated); });
  });
  record.kind.fields.forEach(function (field, slot) {
    if (!Choices.isJudged(field)) return;
    /** @type {Refusal[]} */
    var refusals = [];
    verifier.attempt(field.label, function () { refusals = Choices.refusals(record, slot, kinds); });
    refusals.forEach(function (refusal) { verifier.refuse(field, refusal); });
  });
  record.kind.checks.forEach(function (check) { verifier.check(check); });
  var carried = Verifier.waivable(record.kind);
  this.entered.waivers.forEach(function (waiver) {
    var isUnused = verifier.faults.length === 0 && !verifier.needed.some(function (one) { return one.key === waiver.key; }) && carried.indexOf(waiver.path[0]) >= 0;
    if (!isUnused) return;
    verifier.note("warning", say("problem.unused_waiver", { name: Readable.waiver(kinds, record.kind, waiver.path) }));
    verifier.problems[verifier.problems.length - 1].waiver = waiver.path.join(".");
  });
};
