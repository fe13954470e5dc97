// Shows how a value was reached: its formula in words, and each value that the formula read.

/** @typedef {Reading & {look?: Look, work?: () => unknown}} Shown A formula of the sheet has a look and work of its own. */

const Explain = {
  /** Keeps a sum over a huge kind from burying the answer. */
  MOST_PARTS: 40,
  /** Of a value on the page. Its explanation and the printed sheet have all of it. */
  MOST_LETTERS: 300,

  /** @param {string} text */
  shortened(text) {
    return text.length > Explain.MOST_LETTERS ? `${text.slice(0, Explain.MOST_LETTERS).replace(/,? \S*$/, "")}…` : text;
  },

  /** @type {(reading: Shown) => Look} */
  look({ rule, record, slot, look }) {
    if (look) return look;
    return rule ? MODEL.lookOfRule(rule) : MODEL.look(/** @type {Entity} */ (record).kind, slot ?? 0);
  },

  /** @param {Reading} reading */
  name(reading) {
    const { record, given, keys } = reading;
    const owner = record && record.entered?.place.path.length !== 0 && record.entered?.named !== false ? sayLabelled(record.name, "") : "";
    const look = Explain.look(reading);
    const types = [...(given ?? []).map((_, at) => look.parameters?.[at].type), ...keys.map((_, at) => Readable.keys(look.type, at))];
    const those = [...(given ?? []), ...keys].map((value, at) => MODEL.print(value, { label: "", type: types[at] }) || say("value.none"));
    const label = owner + look.label;
    return those.length > 0 ? say("builder.entry", { value: label, key: sayList(those) }) : label;
  },

  /** @type {(reading: Shown) => (() => unknown) | undefined} Works it out afresh, if a formula gives it. */
  work(reading) {
    const { rule, given, record, slot = 0, keys } = reading;
    if (reading.work) return reading.work;
    if (rule) return () => rule.formula(...(given ?? []));
    if (!record?.entered || !record.kind.derived[slot]) return undefined;
    const { entry } = Explain.look(reading);
    if (entry && keys.length >= entry.depth) return () => MODEL.rules.formulas[entry.formula](record, ...keys);
    return () => record.kind.derived[slot].formula(record);
  },

  /** @type {(work: () => unknown) => Reading[]} Leaves out what only sorts the game's records, such as a skill's group. */
  readings(work) {
    /** @type {Reading[]} */
    const trace = [];
    Ops.attempt(work, trace);
    const matters = (/** @type {Reading} */ { record, value }) => !record || record.entered || Num.is(value) || value instanceof Dice;
    return [...new Map(trace.filter(matters).map((reading) => [`${reading.record?.serial} ${Explain.name(reading)}`, reading])).values()];
  },

  /** @type {(reading: Reading) => Child[]} */
  body(reading) {
    const { record, slot, keys, value } = reading;
    const isStated = (/** @type {Stated} */ stated) => stated.slot === slot && stated.keys.every((key, at) => key === keys[at]);
    const waiver = record?.entered?.stated.find(isStated)?.waiver;
    if (waiver) return [Dom.make("p", { class: "wording" }, say("builder.as_stated", { reason: waiver.reason }))];
    const look = Explain.look(reading);
    const wording = (keys.length > 0 && look.wordings?.find(([key]) => key === Values.key(keys[0]))?.[1]) || look.formula;
    const parts = Explain.readings(Explain.work(reading) ?? (() => null));
    const unshown = parts.length - Explain.MOST_PARTS;
    const steps = parts.slice(0, Explain.MOST_PARTS).map(Explain.step);
    const effects = record?.entered && slot !== undefined && record.kind.derived[slot]?.changers ? Changes.explain(record, slot, keys) : [];
    const excuse = value instanceof Fault && (value.cause === "missing" ? say("builder.waits") : value.message);
    return [
      wording && Dom.make("p", { class: "wording" }, `= ${wording}`),
      !Explain.work(reading) && Dom.make("p", { class: "excuse" }, say("builder.as_chosen")),
      excuse && Dom.make("p", { class: "excuse" }, `${Dom.capitalize(excuse)}.`),
      steps.length > 0 && Dom.make("ul", { class: "steps" }, steps, unshown > 0 && Dom.make("li", {}, say("builder.and_more", { count: unshown }))),
      effects.length > 0 && Dom.make("h3", {}, say("builder.changed_by")),
      effects.length > 0 && Dom.make("ul", { class: "steps" }, effects.map((effect) => Explain.effect(effect, keys.length, look.type))),
    ];
  },

  /** @type {(effect: Effect, depth: number, type?: Type | null) => HTMLElement} `depth` of its keys go without saying. */
  effect({ source, operation, keys, value, counted }, depth, type) {
    const text = MODEL.print(value, { label: "", type, signed: operation === "add" }) || say("value.none");
    const words = {
      add: Num.is(value) ? text : say("builder.effect_add", { value: text }),
      set: say("builder.effect_set", { value: text }),
      times: say("builder.effect_times", { value: text }),
      at_least: say("builder.effect_at_least", { value: text }),
      at_most: say("builder.effect_at_most", { value: text }),
    }[operation];
    const name = [Dom.caption(source), ...keys.map((key, at) => Dom.caption(key, Readable.keys(type, at))).slice(depth)].join(", ");
    const outcome = Dom.make("span", {}, !counted && Dom.make("i", {}, say("builder.outdone"), " "), Dom.make(counted ? "b" : "s", {}, words));
    return Dom.make("li", {}, Dom.make("div", { class: "step" }, Dom.make("span", {}, name), " ", outcome));
  },

  /** @param {Reading} reading */
  shown(reading) {
    return MODEL.printWithUnit(reading.value, Explain.look(reading)) || (reading.value instanceof Fault ? "?" : say("value.none"));
  },

  /** @param {Reading} reading */
  step(reading) {
    const line = [Dom.make("span", {}, Explain.name(reading)), " ", Dom.make("b", {}, Explain.shortened(Explain.shown(reading)))];
    if (!Explain.work(reading)) return Dom.make("li", {}, Dom.make("div", { class: "step" }, line));
    const details = Dom.make("details", {}, Dom.make("summary", { class: "step" }, line));
    details.addEventListener("toggle", () => details.append(Dom.make("div", {}, Explain.body(reading))), { once: true });
    return Dom.make("li", {}, details);
  },

  /** @type {(reading: Shown, ...actions: Child[]) => HTMLDialogElement} */
  open(reading, ...actions) {
    const [name, shown] = [Explain.name(reading), Explain.shown(reading)];
    const fitsTitle = shown.length <= 30;
    const foot = actions.some(Boolean) && Dom.make("div", { class: "panel-actions" }, actions);
    const body = Dom.make("div", { class: "explanation", tabindex: 0 }, !fitsTitle && Dom.make("p", {}, shown), foot, Explain.body(reading));
    return Dom.dialog(fitsTitle ? sayLabelled(name, shown) : name, body);
  },

  /** @type {(editor: Editor, owner: () => Value | Fault, kind: Kind, slot: number, keys: () => Value[]) => HTMLElement} */
  button(editor, owner, kind, slot, keys) {
    /** @returns {Reading} */
    const read = () => ({ record: /** @type {Entity} */ (owner()), slot, keys: keys(), value: Editor.read(owner(), slot, keys()) });
    const button = Dom.button("", () => Explain.open(read()), { class: "result", "aria-haspopup": "dialog" });
    return editor.watch(button, () => {
      button.hidden = !(owner() instanceof Entity);
      if (button.hidden) return;
      const reading = read();
      const text = Explain.shortened(MODEL.print(reading.value, MODEL.look(kind, slot)));
      if (button.textContent && button.textContent !== (text || "–")) Explain.flash(button);
      button.textContent = text || "–";
      button.hidden = reading.value === null && reading.keys.length > 0;
      button.ariaLabel = sayLabelled(Explain.name(reading), text || say("builder.none_yet"));
      button.dataset.value = [reading.record?.entered?.place.path ?? [], (kind.derived[slot] ?? kind.fields[slot]).name, reading.keys.map(Values.key)].flat().join(".");
    });
  },

  /** @param {HTMLElement} element */
  flash(element) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    element.animate({ boxShadow: ["0 0 0 2px currentColor", "0 0 0 2px transparent"] }, 700);
  },
};
