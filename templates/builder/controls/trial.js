// A formula with a control for each of its parameters, and its value.

const Trial = {
  /** @type {(model: Model, type: Type) => Data} A first value, so that there is a result to see at once. */
  sample(model, type) {
    if (model.isChosen(type)) return model.options(type).slice(0, 1).map(Values.key)[0];
    return { integer: "1", number: "1", dice: "1d6", range: "1-6", text: "text" }[/** @type {string} */ (type.is)];
  },

  /** @type {(model: Model, name: string) => HTMLElement} */
  make(model, name) {
    const rule = /** @type {Rule} */ (model.rules.rules.find((rule) => rule.name === name));
    const look = model.lookOfRule(rule);
    const kind = new Kind(look.label, false, look.parameters?.length ?? 0);
    kind.fields = look.parameters ?? [];
    const data = Object.fromEntries(kind.fields.map(({ name, type }) => [name, Trial.sample(model, type)]));
    const editor = new Editor(model, kind, data, () => {});
    const output = Dom.make("output", { class: "outcome" });
    editor.watch(output, () => {
      const given = kind.fields.map((_, slot) => editor.record.values[slot] ?? null);
      const value = Ops.attempt(() => Ops.call(rule, given.map(Values.known)));
      const excuse = value instanceof Fault && (value.cause === "missing" ? "Fill in every value." : `${Dom.capitalize(value.message)}.`);
      Dom.fill(output, `${look.label} `, excuse ? Dom.make("i", {}, excuse) : Dom.make("b", {}, model.printWithUnit(value, look) || "none"));
    });
    const fields = kind.fields.map((_, slot) => editor.field(kind, slot, editor.root));
    Dom.fill(editor.element, Dom.make("div", { class: "fields" }, fields), output);
    editor.refresh();
    return editor.element;
  },
};
