// A formula with a control for each of its parameters, and its value.

const Trial = {
  /** @type {Record<string, string>} */
  SAMPLES: { integer: "1", number: "1", dice: "1d6", range: "1-6", text: say("builder.sample_text") },

  /** @type {(model: Model, type: Type) => Data} A first value, so that there is a result to see at once. */
  sample(model, type) {
    const inline = model.inlineKind(type);
    if (inline) return Trial.samples(model, inline.fields.filter((field) => !field.optional && field.fallback === undefined && model.isSimple(field.type)));
    if (model.isChosen(type)) return model.options(type).slice(0, 1).map(Values.key)[0];
    return type.is === "list" ? [Trial.sample(model, type.of)].filter(Boolean) : Trial.SAMPLES[type.is];
  },

  /** @type {(model: Model, fields: Field[]) => DataMap} */
  samples(model, fields) {
    /** @param {Field} field */
    const within = (field) => {
      const bound = ["integer", "number"].includes(field.type.is) && Bounds.broken(field, 1) ? (field.min ?? field.max) : undefined;
      return bound === undefined ? Trial.sample(model, field.type) : Num.show(bound);
    };
    return Object.fromEntries(fields.map((field) => [field.name, within(field)]));
  },

  /** @type {(fault: Fault, problems: Problem[]) => string} */
  excuse(fault, problems) {
    if (fault.cause !== "missing") return `${Dom.capitalize(fault.message)}.`;
    return problems.some(({ level }) => level === "error") ? say("builder.trial_mend") : say("builder.trial_fill");
  },

  /** @param {number} number */
  roughly(number) {
    return sayFigure(Math.abs(number) < 1 ? number.toPrecision(3) : number.toFixed(2)).replace("-", "−");
  },

  /** @type {(model: Model, value: Value, look: Look) => Child[]} Few readers can size up 1001/7776. */
  result(model, value, look) {
    const isAwkward = value instanceof Fraction && Num.show(value).includes("/");
    const roughly = isAwkward && Trial.roughly(value.above / value.below);
    return [Dom.make("b", {}, model.printWithUnit(value, look) || say("value.none")), roughly && Dom.make("i", {}, " ", say("builder.roughly", { value: roughly }))];
  },

  /** @type {(model: Model, name: string) => HTMLElement} */
  make(model, name) {
    const rule = /** @type {Rule} */ (model.rules.rules.find((rule) => rule.name === name));
    const look = model.lookOfRule(rule);
    const kind = new Kind(look.label, false, look.parameters?.length ?? 0);
    kind.fields = (look.parameters ?? []).map((parameter, at) => ({ ...parameter, ...rule.bounds?.[at] }));
    const editor = new Editor(model, kind, Trial.samples(model, kind.fields), () => {});
    const output = Dom.make("output", { class: "outcome" });
    editor.watch(output, () => {
      const given = kind.fields.map((_, slot) => editor.record.values[slot] ?? null);
      const value = Ops.attempt(() => Ops.call(rule, given.map(Values.known)));
      Dom.fill(output, `${look.label} `, value instanceof Fault ? Dom.make("i", {}, Trial.excuse(value, editor.problems)) : Trial.result(model, value, look));
    });
    const fields = kind.fields.map((_, slot) => editor.field(kind, slot, editor.root));
    Dom.fill(editor.element, Dom.make("div", { class: "fields" }, fields), output);
    editor.refresh();
    return editor.element;
  },
};
