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
  var text = (place.label && place.label + ": ") + message;
  this.problems.push({ level: level, path: place.path, text: text, brief: message, check: check });
};

/** @type {(label: string, work: () => unknown) => void} Reports the first value that fails for each reason. */
Verifier.prototype.attempt = function (label, work) {
  var fault = Ops.attempt(work);
  if (!(fault instanceof Fault)) return;
  var isNew = this.faults.every(function (other) { return other.message !== /** @type {Fault} */ (fault).message; });
  this.faults.push(fault);
  // A formula may count on the items that a list has yet to get.
  if (isNew && fault.cause === "error" && !this.entered.lacksItems) this.note("error", label + " cannot be worked out: " + fault.message);
  if (isNew && fault.cause === "large") this.note("warning", label + " is too large to work out here");
};

/** @param {Stated} stated */
Verifier.prototype.claim = function (stated) {
  var derived = this.record.kind.derived[stated.slot];
  var type = derived.type;
  var computed = derived.formula(this.record);
  stated.keys.forEach(function (key) {
    type = "of" in type ? type.of : type;
    computed = Ops.index(computed, key, Values.absent(type));
  });
  if (Values.same(stated.value, computed) || Reader.contents(stated.value) === Reader.contents(computed)) return;
  var name = [derived.label].concat(stated.keys.map(Values.show)).join(", ");
  if (stated.waiver) this.needed.push(stated.waiver);
  else this.note("error", name + " is stated as " + Values.show(stated.value) + ", but the formula gives " + Values.show(computed));
};

/** @param {Check} check */
Verifier.prototype.check = function (check) {
  var verifier = this;
  /** @type {Value[][]} */
  var turns = [];
  var label = "The check \"" + check.name.replace(/_/g, " ") + "\"";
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

Verifier.prototype.run = function () {
  var verifier = this;
  var record = this.record;
  record.kind.derived.forEach(function (derived, slot) {
    verifier.attempt(derived.label, function () { return Ops.get(record, slot); });
  });
  this.entered.stated.forEach(function (stated) {
    verifier.attempt(record.kind.derived[stated.slot].label, function () { verifier.claim(stated); });
  });
  record.kind.checks.forEach(function (check) { verifier.check(check); });
  var carried = record.kind.checks.map(function (check) { return check.name; });
  record.kind.derived.forEach(function (derived) { carried.push(derived.name); });
  this.entered.waivers.forEach(function (waiver) {
    var isUnused = verifier.faults.length === 0 && verifier.needed.indexOf(waiver) < 0 && carried.indexOf(waiver.path[0]) >= 0;
    if (isUnused) verifier.note("warning", "the waiver of \"" + waiver.path.join(".") + "\" is no longer needed");
  });
};
