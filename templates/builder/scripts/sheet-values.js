// Works out the formulas of a sheet's layout for the open character.

/** @typedef {{value: Value | Fault, text: string, label: string, signed: boolean, reading?: Shown}} Filled `reading` tells where it came from. */

class SheetValues {
  /** @param {Editor} editor */
  constructor(editor) {
    this.record = editor.record;
  }

  /** @param {Value | Fault} value Of boxes to draw. */
  static count(value) {
    return typeof value === "number" ? Math.max(value, 0) : undefined;
  }

  /** @type {(formula: number, scope: SheetScope) => Value | Fault} By its number in the script. */
  run(formula, { variables, isVacant }) {
    return isVacant ? MISSING : Ops.attempt(() => MODEL.rules.formulas[formula](this.record, ...variables));
  }

  /** @type {(value: Value | Fault, notation: NumberLook) => string} */
  words(value, notation) {
    return Num.is(value) || value instanceof Dice ? MODEL.print(value, { label: "", ...notation }) : SheetWords.of(MODEL.rules, value, notation);
  }

  /** @type {(formula: number | null, scope: SheetScope) => string} */
  text(formula, scope) {
    if (formula === null) return "";
    const { run, type } = GAME.layout.formulas[formula];
    return this.words(this.run(run, scope), { type });
  }

  /** @type {(block: LayoutBlock, scope: SheetScope) => boolean} As on a blank sheet, one whose condition cannot yet be told is set. */
  isSet({ when }, scope) {
    return when === null || this.run(GAME.layout.formulas[when].run, scope) !== false;
  }

  /** @type {(table: TableBlock, scope: SheetScope) => Value[][]} */
  turns({ loops }, scope) {
    const turns = this.run(GAME.layout.loops[loops], scope);
    return turns instanceof Fault ? [] : /** @type {Value[][]} */ (turns);
  }

  /** @type {(shown: LayoutValue, scope: SheetScope, label: string) => Filled} */
  fill({ formula, signed, fraction }, scope, label) {
    const { run, reads, names, words, type } = GAME.layout.formulas[formula];
    const value = this.run(run, scope);
    const record = reads && this.run(reads.record, scope);
    const keys = reads?.keys.map((key) => this.run(key, scope)) ?? [];
    /** @type {Shown | undefined} */
    let reading;
    if (!reads) {
      const work = () => MODEL.rules.formulas[run](this.record, ...scope.variables);
      reading = { keys: [], value, work, look: { label: [scope.names.at(-1), label].filter(Boolean).join(", "), signed, fraction, type, formula: words ?? undefined } };
    } else if (record instanceof Entity && !keys.some((key) => key instanceof Fault)) {
      reading = { record, slot: reads.slot, keys: /** @type {Value[]} */ (keys), value };
    }
    // A record with no name answers with its position, and an entry that was left out reads as 0. Neither was written.
    const named = names === null ? null : this.run(names, scope);
    const isUnnamed = named instanceof Entity && named.entered?.named === false;
    const isLeftOut = reads && reading?.record?.entered && reads.slot < reading.record.kind.fields.length && Editor.read(reading.record, reads.slot, reading.keys) === null;
    return { value, label, signed, reading, text: isUnnamed || isLeftOut ? "" : this.words(value, { signed, fraction, type }) };
  }
}
