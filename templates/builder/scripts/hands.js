// What a tap on the live sheet does: dice roll, a record opens its text, a field can be changed, and the rest explains itself.

class Hands {
  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.editor = bench.editor;
  }

  /** @type {(reading?: Shown) => {type: Type, cell: Cell, setting: Setting} | undefined} The player's own field, or the entry of it, that was read. */
  source(reading) {
    const { record, slot = 0, keys = [] } = reading ?? {};
    if (!record?.entered || !MODEL.offered(record.kind).includes(slot)) return undefined;
    const owner = this.editor.root.find(record.entered.place.path);
    owner.label = record.entered.place.label;
    // A record of a default is not the player's until the field is opened.
    if (this.editor.valueAt(owner) !== record) return undefined;
    const [field, look] = [record.kind.fields[slot], MODEL.look(record.kind, slot)];
    const cell = owner.at(field.name, field.label);
    const isEntry = keys.length === 1 && field.type.is === "map" && MODEL.isSimple(field.type.of) && !look.default;
    if (!isEntry || field.type.is !== "map") return { type: field.type, cell, setting: { field, look } };
    return { type: field.type.of, cell: cell.at(Values.key(keys[0]), Dom.caption(keys[0], field.type.key)), setting: { field, look } };
  }

  /** @type {(source: {type: Type, cell: Cell, setting: Setting}, ...actions: Child[]) => void} */
  edit({ type, cell, setting }, ...actions) {
    const { editor } = this;
    if (!MODEL.isSimple(type) && Reader.isBlank(cell.get()) && setting.look.default) cell.set(setting.look.default);
    const foot = actions.some(Boolean) && Dom.make("div", { class: "panel-actions" }, actions);
    const panel = Dom.dialog(cell.label, Dom.make("div", { class: "editing" }, editor.control(type, cell, { ...setting, isRoomy: true }), foot));
    Dom.fill(/** @type {Element} */ (panel.querySelector("button")), say("builder.done"));
    panel.classList.toggle("is-narrow", MODEL.isSimple(type));
    // The sheet is drawn afresh meanwhile, so the button that opened the panel is another by then.
    const opener = this.pressed;
    panel.addEventListener("close", () => /** @type {HTMLElement | null} */ (editor.element.querySelector(`[data-key="${CSS.escape(opener)}"]`))?.focus({ preventScroll: true }));
    editor.refresh();
  }

  /** The place of the button that was last pressed. */
  pressed = "";

  /** @type {(body: Child | Child[], place: string, act: () => void, attributes: Record<string, string | false>) => HTMLElement} */
  button(body, place, act, attributes) {
    const press = () => {
      this.pressed = place;
      act();
    };
    return Dom.button(body, press, { "data-key": place, ...attributes });
  }

  /** @type {(filled: Filled, body: Child, place: string) => Child | Child[]} */
  value({ value, text, label, signed, reading }, body, place) {
    const { tray } = this.bench;
    const items = Array.isArray(value) ? value : [value];
    if (items.length > 0 && items.every(Model.isListed)) return items.flatMap((item, at) => [at > 0 && ", ", MODEL.link(item)]);
    const source = this.source(reading);
    /** @type {(className: string, act: () => void, shown?: Child) => HTMLElement} */
    const button = (className, act, shown = body) => this.button(shown, place, act, { class: className, "aria-label": sayLabelled(place, text || say("value.none")) });
    const explain = reading && Explain.work(reading) ? () => void Explain.open(reading, ...tray.actions(place, value, signed)) : undefined;
    const roller = (/** @type {Dice} */ dice, /** @type {number} */ at) => {
      const shown = MODEL.print(dice, { label });
      return this.button(shown, `${place} ${at}`, () => tray.roll(place, dice, explain), { class: "roll", "aria-label": say("builder.roll_for", { dice: shown, label: place }) });
    };
    if (items.length > 0 && items.every((item) => item instanceof Dice)) return items.flatMap((dice, at) => [at > 0 && " ", roller(/** @type {Dice} */ (dice), at)]);
    if (source?.type.is === "boolean") return button("editable", () => this.editor.change(source.cell, value !== true));
    if (source) return button("editable", () => this.edit(source, ...tray.actions(place, signed ? value : null, signed)));
    const isWorked = explain && (reading?.record || Num.is(value) || /^[-+−]?\d/.test(text));
    return isWorked && (text !== "" || body !== text) ? button("result", explain) : body;
  }

  /** @type {(meter: Meter, text: string, place: string) => HTMLElement} What is left of a resource. */
  left(meter, text, place) {
    return this.button(text, place, () => new Meters(this.editor).ask(meter), { class: "editable", "aria-label": sayLabelled(place, text) });
  }

  /** @type {(place: string, isLong: boolean, key?: string) => HTMLElement} */
  jotting(place, isLong, key = place) {
    const oninput = () => this.bench.mark(key, box.value);
    const box = Dom.make(isLong ? "textarea" : "input", { type: !isLong && "text", class: "jotting", "aria-label": place, autocomplete: "off", "data-key": place, oninput });
    box.value = Reader.text(this.bench.marks, key);
    return box;
  }

  /** @type {(boxes: Element, track: {place: string, key: string, source: Filled | null, marked: number, count: number, isResource: boolean}) => Element} */
  track(boxes, { place, key, source, marked, count, isResource }) {
    const field = this.source(source?.reading);
    if (source && field?.type.is !== "integer") return boxes;
    const set = (/** @type {number} */ number) => {
      if (field) return this.editor.change(field.cell, String(number));
      this.bench.mark(key, number > 0 ? String(number) : "");
      this.editor.refresh();
    };
    if (count === 1) return this.button(boxes, place, () => set(marked > 0 ? 0 : 1), { class: "tick", "aria-label": place, "aria-pressed": String(marked > 0) });
    // For a keyboard, the buttons beside them do the same, or those of the resource above the sheet.
    boxes.querySelectorAll("i").forEach((box, at) => box.addEventListener("click", () => set(at + 1 === marked ? at : at + 1)));
    if (isResource) return Dom.make("div", { class: "live-track" }, boxes);
    const less = this.button("−", `${place} less`, () => set(Math.max(marked - 1, 0)), { class: "nudge", "aria-label": say("builder.unmark", { label: place }) });
    const more = this.button("+", `${place} more`, () => marked < count && set(marked + 1), { class: "nudge", "aria-label": say("builder.mark", { label: place }) });
    return Dom.make("div", { class: "live-track" }, boxes, less, more);
  }
}
