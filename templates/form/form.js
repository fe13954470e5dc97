// Works out a PDF form's fields. After each change the viewer calculates the list of broken checks, which reads the
// character anew, and then every other field.

/** @typedef {{getField: (name: string) => {value: unknown, valueAsString?: string} | null}} PdfDocument */
/** @typedef {{formula: number | null, parent: number | null, room: number | null, title: string, keys: Type | null}} FormTable */
/**
 * @typedef {object} FormPlan
 * @property {Beginning} beginning
 * @property {FormTable[]} tables
 * @property {[number, number | string][]} rows Each one's table, and its turn of the loops or the name of its item.
 * @property {[number, number | null, number | "tick" | NumberLook][]} cells Each one's formula, row and format.
 */

/**
 * One character, as its fields stand now.
 * @constructor
 * @param {PdfDocument} pdf
 * @param {FormPlan} plan
 */
function SheetForm(pdf, plan) {
  this.plan = plan;
  this.texts = FormCharacter.texts(plan.beginning, function (name) {
    var field = pdf.getField(plan.beginning.prefix + name);
    var value = field && (field.valueAsString === undefined ? field.value : field.valueAsString);
    return value === null || value === undefined ? "" : String(value);
  });
  this.character = SheetForm.rules.character(FormCharacter.data(plan.beginning, this.texts));
  /** @type {Value[][][]} */
  this.turns = [];
}

/** @type {Rules} */
SheetForm.rules = /** @type {any} */ (null);
/** @type {FormPlan[]} */
SheetForm.plans = [];
/** @type {SheetForm[]} */
SheetForm.current = [];

/** @type {(rules: Rules, plans: FormPlan[]) => void} */
SheetForm.open = function (rules, plans) {
  SheetForm.rules = rules;
  SheetForm.plans = plans;
};

/**
 * Where a script fails, a viewer leaves the field's old value standing as if it were right.
 * @type {(otherwise: string, work: () => string) => string}
 */
SheetForm.unlessBroken = function (otherwise, work) {
  try {
    return work();
  } catch (failure) { // eslint-disable-line no-unused-vars
    return otherwise;
  }
};

/** @type {(pdf: PdfDocument, sheet: number) => string} */
SheetForm.refresh = function (pdf, sheet) {
  delete SheetForm.current[sheet];
  return SheetForm.unlessBroken(say("sheet.cannot_calculate"), function () {
    SheetForm.current[sheet] = new SheetForm(pdf, SheetForm.plans[sheet]);
    return SheetForm.current[sheet].problems();
  });
};

/** @type {(pdf: PdfDocument, sheet: number, cell: number) => string} */
SheetForm.cell = function (pdf, sheet, cell) {
  if (!SheetForm.current[sheet]) SheetForm.refresh(pdf, sheet);
  return SheetForm.unlessBroken("?", function () { return SheetForm.current[sheet].show(SheetForm.plans[sheet].cells[cell]); });
};

/** @type {(table: number) => Value[][]} */
SheetForm.prototype.turnsOf = function (table) {
  var own = this.plan.tables[table];
  if (!this.turns[table]) {
    var outer = this.variables(own.parent);
    this.turns[table] = outer && own.formula !== null ? this.character.turns(own.formula, outer) : [];
  }
  return this.turns[table];
};

/** @type {(row: number | null) => (Value | Fault)[] | undefined} Undefined for an empty row. */
SheetForm.prototype.variables = function (row) {
  if (row === null) return [];
  var table = this.plan.rows[row][0];
  var pick = this.plan.rows[row][1];
  if (typeof pick === "number") return this.turnsOf(table)[pick];
  if (/#\d+$/.test(pick)) {
    var key = (this.texts[pick + ".key"] || "").trim().toLowerCase();
    var type = this.plan.tables[table].keys;
    return this.turnsOf(table).filter(function (turn) {
      var own = /** @type {any} */ (turn[turn.length - 1]);
      return own.id === key || own === key || SheetForm.rules.show(own, false, false, type).toLowerCase() === key;
    })[0];
  }
  var outer = this.variables(this.plan.tables[table].parent);
  var path = FormCharacter.path(pick, this.texts);
  return outer && path ? outer.concat([this.character.input(path.join("."))]) : undefined;
};

/** @param {FormPlan["cells"][number]} cell */
SheetForm.prototype.show = function (cell) {
  var variables = this.variables(cell[1]);
  var value = variables ? this.character.value(cell[0], variables) : null;
  var format = cell[2];
  if (typeof format === "object") return SheetWords.of(SheetForm.rules, value, format);
  var isCrossed = typeof format === "number" ? typeof value === "number" && value >= format : value === true;
  return isCrossed ? "\u00d7" : "";
};

/** The broken checks, and what the sheet has no rows for. */
SheetForm.prototype.problems = function () {
  var form = this;
  var all = this.character.problems();
  var broken = all.filter(function (problem) { return problem.level !== "missing"; });
  // What is yet to be filled in shows for itself, until it is all that is left.
  var texts = (broken.length === 0 && all.length <= 2 ? all : broken).map(function (problem) { return problem.text; });
  this.plan.tables.forEach(function (table, at) {
    var more = table.room === null ? 0 : form.turnsOf(at).length - table.room;
    if (more > 0) texts.push(say("sheet.too_few_rows", { title: table.title || say("sheet.a_table"), count: more }));
  });
  var shown = texts.slice(0, 6).map(function (text) { return text.charAt(0).toUpperCase() + text.slice(1) + "."; });
  return shown.concat(texts.length > 6 ? [say("sheet.more_problems", { count: texts.length - 6 })] : []).join(" ");
};
