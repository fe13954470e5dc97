// Divides the fields into steps, and tells what is left to do in each.

/** @typedef {{title: string, fields: string[]}} Step */
/** @typedef {Omit<Problem, "level"> & {level: Problem["level"] | "open", room?: number}} Chore With `open`, something that may still be chosen. */

const Steps = {
  /** @returns {Step[]} The author's, and one for the fields that they leave out. */
  all() {
    const kind = MODEL.rules.characters;
    // Resources are spent in play.
    const fields = MODEL.offered(kind).map((slot) => kind.fields[slot]).filter((field) => !field.spends);
    const steps = (GAME.steps.length > 0 ? GAME.steps : Steps.fromModel(fields)).map((step) => ({ ...step }));
    const isUnplaced = (/** @type {string} */ name) => !steps.some((step) => step.fields.includes(name));
    steps[0].fields = [...["name"].filter(isUnplaced), ...steps[0].fields];
    const rest = ["description", ...fields.map(({ name }) => name)].filter(isUnplaced);
    return rest.length > 0 ? [...steps, { title: say("builder.step_details"), fields: rest }] : steps;
  },

  /** @type {(fields: Field[]) => Step[]} First the single values that are needed or come early, and then each list or table. */
  fromModel(fields) {
    const isSimple = (/** @type {Field} */ { type }) => MODEL.isSimple(type);
    const isNote = (/** @type {Field} */ { type }) => (type.is === "list" ? type.of : type).is === "text";
    const isNeeded = (/** @type {Field} */ field) => !field.optional && field.fallback === undefined;
    const first = fields.filter((field, at) => isSimple(field) && (isNeeded(field) || field.type.is === "picture" || (fields.slice(0, at).every(isSimple) && !isNote(field))));
    /** @type {Map<string, Step>} */
    const steps = new Map([["", { title: say("builder.step_basics"), fields: ["name", "description", ...first.map(({ name }) => name)] }]]);
    for (const field of fields.filter((field) => !isSimple(field) && (!isNote(field) || field.count))) {
      const key = StepForm.keysOf(field) || field.name;
      const earlier = steps.get(key);
      const title = earlier && field.type.is === "map" && field.type.key.is === "record" ? MODEL.rules.kinds[field.type.key.kind].title : field.label;
      steps.set(key, { title, fields: [...(earlier?.fields ?? []), field.name] });
    }
    return [...steps.values()];
  },

  /** @type {(editor: Editor) => Chore[]} The problems, and the room that is left in lists and maps. */
  chores(editor) {
    const troubled = new Set(editor.problems.map(({ path }) => path.join(".")));
    const rooms = editor.reader.records.flatMap((record) => record.kind.fields.flatMap((field, slot) => {
      const [path, held] = [[...(record.entered?.place.path ?? []), field.name], Editor.read(record, slot, [])];
      const length = Array.isArray(held) ? held.length : held instanceof Mapping ? held.keys.length : Infinity;
      if (length === Infinity || field.name === "" || troubled.has(path.join("."))) return [];
      const offer = new FieldOffer(editor, editor.root.find(path), field);
      const room = ((offer.isAsked() && offer.count()?.high) || 0) - length;
      if (room <= 0 || room === Infinity) return [];
      const text = say("builder.room", { label: field.label, count: room });
      return [/** @type {Chore} */ ({ level: "open", path, room, text, brief: text })];
    }));
    return [...editor.problems, ...rooms];
  },

  /** @type {(steps: Step[], chore: Chore) => number} A broken check is mended in the last step that it reads. -1 if it is in none. */
  placeOf(steps, { path, check = "" }) {
    const name = check.split(".")[0];
    const fields = path.length > 0 ? [path[0]] : Object.hasOwn(GAME.checks, name) ? GAME.checks[name] : [];
    return steps.findLastIndex((step) => fields.some((field) => step.fields.includes(field)));
  },

  /** @type {(editor: Editor, step: Step) => {text: string, left: Exact}[]} What the step spends, as far as that is known. */
  budgets({ record }, step) {
    return GAME.budgets.filter(({ fields }) => fields.some((field) => step.fields.includes(field))).flatMap(({ label, value, most }) => {
      const run = (/** @type {number} */ formula) => Ops.number(MODEL.rules.formulas[formula](record));
      const print = (/** @type {Exact} */ figure) => MODEL.print(figure, { label });
      const budget = Ops.attempt(() => {
        if (most === null) return { left: run(value), text: say("builder.figure", { label, value: print(run(value)) }) };
        return { left: Ops.number(Ops.subtract(run(most), run(value))), text: say("builder.budget", { label, value: print(run(value)), most: print(run(most)) }) };
      });
      return budget instanceof Fault ? [] : [budget];
    });
  },

  /** @param {Chore[]} chores */
  verdict(chores) {
    const count = (/** @type {string} */ level) => chores.filter((chore) => chore.level === level).length;
    const [errors, missing, warnings] = ["error", "missing", "warning"].map(count);
    const parts = [
      errors && say("builder.to_mend", { count: errors }),
      missing && say("builder.to_fill", { count: missing }),
      warnings && say("builder.to_see", { count: warnings }),
    ];
    const level = errors ? "error" : missing ? "missing" : warnings ? "warning" : "ready";
    return { level, text: parts.filter(Boolean).join(", ") || say("builder.ready") };
  },

  /** @type {(editor: Editor, step: Step, chores: Chore[]) => {level: string, text: string}} `chores` are the step's own. */
  state(editor, step, chores) {
    const verdict = Steps.verdict(chores);
    const [only] = chores;
    if (chores.length === 1 && only.level === "missing" && only.brief) return { level: "missing", text: Dom.capitalize(only.brief) };
    if (verdict.level !== "ready") return verdict;
    const room = chores.reduce((sum, chore) => sum + (chore.room ?? 0), 0);
    const unspent = Steps.budgets(editor, step).find(({ left }) => Num.compare(left, 0) > 0);
    if (room > 0) return { level: "open", text: say("builder.step_room", { count: room }) };
    if (unspent) return { level: "open", text: say("builder.step_unspent", { count: Readable.of(unspent.left) }) };
    const isTouched = step.fields.some((field) => field in editor.tidied);
    if (isTouched) return { level: "ready", text: say("builder.done") };
    // A check that fails, or still waits for some choice, may yet demand what is blank here.
    const isChecked = Object.values(GAME.checks).some((fields) => fields.some((field) => step.fields.includes(field)));
    const isSettled = editor.problems.every(({ level }) => level === "warning");
    return { level: "open", text: isChecked && !isSettled ? say("builder.step_blank") : say("builder.step_optional") };
  },
};
