// A compiled game, and a character in it: all that a form or a page calls.

/** @typedef {(...given: any[]) => Value} Formula Takes the record in scope, if there is one, and then the variables. */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {Type} type
 * @property {Value | Fault} [fallback] Its default.
 * @property {boolean} [optional]
 * @property {boolean} [unique]
 * @property {boolean} [hidden]
 * @property {boolean} [fraction]
 * @property {Exact} [min]
 * @property {Exact} [max]
 * @property {Interval} [count]
 * @property {Formula} [counted] This and the next two stand for a `count`, `min` or `max` that is a formula.
 * @property {Formula} [least]
 * @property {Formula} [most]
 * @property {Formula} [when]
 * @property {string} [asks] Its `when`, in words.
 * @property {Offer} [from]
 * @property {Formula} [spends]
 * @property {string} [spent] What it spends, in words.
 * @property {Recovery[]} [recovers]
 * @property {boolean} [isSparse] A map whose keys are chosen.
 * @property {boolean} [needsAll] Its maps must have every entry.
 * @property {boolean} [holdsOwned] The inline records in it see `owner`.
 */
/** @typedef {{name: string, label: string, type: Type, formula: Formula, changers?: number[]}} Derived */
/** @typedef {{name: string, label: string, level: "error" | "warning", turns: Formula, that: Formula, message: Formula}} Check */
/** @typedef {{name: string, formula: Formula, bounds?: {label: string, min?: Exact, max?: Exact}[]}} Rule */

/**
 * Only a kind that players type records of has its fields, derived values and checks.
 * @constructor
 * @param {string} title
 * @param {boolean} inline
 * @param {number} size How many fields and derived values it has.
 */
function Kind(title, inline, size) {
  this.title = title;
  this.inline = inline;
  this.size = size;
  /** @type {Entity[]} By position, with gaps for those that are not needed. */
  this.records = [];
  /** @type {Record<string, Entity> | null} */
  this.ids = null;
  /** @type {Field[]} */
  this.fields = [];
  /** @type {Derived[]} By slot, which counts on from the fields. */
  this.derived = [];
  /** @type {Check[]} */
  this.checks = [];
  /** @type {Changer[]} */
  this.changers = [];
  /** @type {Record<string, string[]>} The current names for each former one, which follows `=`. */
  this.former = {};
  /** Its records see `owner`. */
  this.isOwned = false;
}

/** @type {(old: string, name: string) => void} */
Kind.prototype.was = function (old, name) {
  this.former["=" + old] = (this.former["=" + old] || []).concat([name]);
};

/** @param {number} position */
Kind.prototype.at = function (position) {
  return this.records[position] || (this.records[position] = new Entity(this));
};

/** @type {(slots: number[], rows: any[][]) => void} A row is a position, an id, a name, and a value for each slot. */
Kind.prototype.fill = function (slots, rows) {
  for (var n = 0; n < rows.length; n++) {
    var record = this.at(rows[n][0]);
    record.id = rows[n][1];
    record.name = String(rows[n][2]);
    record.originalName = rows[n][2].original || "";
    for (var at = 0; at < slots.length; at++) record.values[slots[at]] = rows[n][at + 3];
  }
};

/**
 * @constructor
 * @param {Kind[]} kinds
 * @param {Kind} characters
 * @param {Rule[]} rules
 * @param {Formula[]} formulas
 */
function Rules(kinds, characters, rules, formulas) {
  this.kinds = kinds;
  this.characters = characters;
  this.rules = rules;
  this.formulas = formulas;
}

/** @param {Data} data */
Rules.prototype.character = function (data) {
  return new Character(this, data);
};

/** @type {(value: Value | Fault, signed?: boolean, fraction?: boolean, type?: Type | null) => string} Blank for `none` and for what cannot be worked out. */
Rules.prototype.show = function (value, signed, fraction, type) {
  var shown = Ops.attempt(function () {
    var known = Values.known(value);
    if (!Num.is(known)) return known === null ? "" : Readable.of(known, type);
    return (signed && Num.floor(known) >= 0 ? "+" : "") + (fraction ? Num.asFraction(known) : Readable.of(known));
  });
  if (shown instanceof Fault) return shown.cause === "large" ? shown.message : "";
  return shown;
};

/**
 * @constructor
 * @param {Rules} rules
 * @param {Data} data
 */
function Character(rules, data) {
  this.rules = rules;
  this.reader = new Reader(rules.kinds);
  this.record = this.reader.record(rules.characters, data || {}, { path: [], label: "" }, []);
}

/** @type {(formula: number, locals?: (Value | Fault)[]) => Value | Fault} */
Character.prototype.value = function (formula, locals) {
  var work = this.rules.formulas[formula];
  var given = [/** @type {Value | Fault} */ (this.record)].concat(locals || []);
  return Ops.attempt(function () { return work.apply(null, given.map(Values.known)); });
};

/** @type {(loops: number, locals?: (Value | Fault)[]) => Value[][]} All the variables, for each turn. */
Character.prototype.turns = function (loops, locals) {
  var turns = this.value(loops, locals);
  return turns instanceof Fault ? [] : /** @type {Value[][]} */ (turns);
};

/** @type {(path: string) => Value | Fault} What was typed at `weapons.2`, whatever rows above it are empty. */
Character.prototype.input = function (path) {
  var value = this.reader.inputs["=" + path];
  return value === undefined ? MISSING : value;
};

/** @returns {Problem[]} */
Character.prototype.problems = function () {
  return this.reader.verify();
};
