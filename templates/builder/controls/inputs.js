// The controls for one number, word or choice.

class Inputs {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.model = editor.model;
  }

  /** @type {(type: Type, cell: Cell, setting: Setting) => HTMLElement} */
  simple(type, cell, setting) {
    if (type.is === "picture") return Portrait.control(this.editor, cell, setting);
    // In a list or a map, the field's default is not this value's.
    const isWhole = setting.field?.type === type;
    const fallback = isWhole ? setting.look.default : undefined;
    const usual = this.model.print(this.model.read(type, fallback), { ...setting.look, type });
    if (type.is === "record" || (type.is === "choice" && isWhole && setting.field?.from)) return this.record(type, cell, setting, usual);
    let input;
    if (type.is === "choice") input = this.select(cell, type.words.map((word) => [word, Dom.caption(word, type)]), usual);
    else if (type.is !== "boolean") input = this.text(type, cell, setting, usual);
    else if (!isWhole || ((setting.field?.optional || setting.field?.when) && !usual)) input = this.select(cell, [["true", say("sheet.yes")], ["false", say("sheet.no")]], "");
    else input = this.checkbox(cell, fallback);
    this.name(input, cell, setting);
    const isCounted = type.is === "integer" && input instanceof HTMLInputElement;
    const shown = isCounted ? this.stepper(/** @type {HTMLInputElement} */ (input), cell, setting) : input;
    return Dom.make("div", { class: "control" }, shown, this.editor.notice(cell, input));
  }

  /** @type {(input: HTMLElement, cell: Cell, setting: Setting) => void} */
  name(input, cell, setting) {
    if (setting.id) input.id = setting.id;
    if (!setting.id || cell.label !== setting.look.label) input.ariaLabel = cell.label;
    input.setAttribute("name", cell.path);
  }

  /** @type {(type: Type, cell: Cell, setting: Setting, usual: string) => HTMLInputElement | HTMLTextAreaElement} */
  text(type, cell, setting, usual) {
    const value = String(cell.get() ?? "");
    const isLong = type.is === "text" && (setting.isRoomy || setting.look.prose || value.includes("\n"));
    const isNumeric = type.is === "integer" || type.is === "number";
    const isEntry = isNumeric && typeof cell.key === "string" && setting.field && setting.field.type !== type;
    const unsaid = isEntry && !Bounds.broken(setting.field, 0) ? "0" : "";
    const input = Dom.make(isLong ? "textarea" : "input", {
      class: isNumeric && "numeric",
      type: !isLong && "text",
      rows: isLong && 1,
      // A phone's keypad has no minus sign.
      inputmode: type.is === "integer" && Num.compare(setting.field?.min ?? -1, 0) >= 0 && "numeric",
      autocomplete: "off",
      placeholder: usual || unsaid || { dice: say("builder.such_as_dice"), range: say("builder.such_as_range") }[/** @type {string} */ (type.is)],
      oninput: () => this.editor.change(cell, input.value === "" ? undefined : Typed.plain(type, input.value)),
    });
    input.value = isNumeric ? sayFigure(value) : value;
    return input;
  }

  /** @type {(input: HTMLInputElement, cell: Cell, setting: Setting) => HTMLElement} */
  stepper(input, cell, { field }) {
    const step = (/** @type {number} */ by) => {
      const now = this.model.read({ is: "integer" }, input.value || input.placeholder);
      const { min, max } = new FieldOffer(this.editor, cell, field).bounds();
      const [least, most] = [min === undefined ? -Infinity : Fn.ceil(min), max === undefined ? Infinity : Fn.floor(max)];
      const next = typeof now === "number" ? now + by : Math.max(by, 0);
      input.value = String(Math.min(Math.max(next, least), most));
      this.editor.change(cell, input.value);
    };
    input.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      step(event.key === "ArrowUp" ? 1 : -1);
    });
    // The arrow keys do the same, so these are no stops for Tab.
    const less = Dom.button("−", () => step(-1), { tabindex: -1, "aria-label": say("builder.lower", { label: cell.label }) });
    const more = Dom.button("+", () => step(1), { tabindex: -1, "aria-label": say("builder.raise", { label: cell.label }) });
    return Dom.make("span", { class: "stepper" }, less, input, more);
  }

  /** @type {(cell: Cell, fallback: Data) => HTMLInputElement} */
  checkbox(cell, fallback) {
    const box = Dom.make("input", { type: "checkbox", onchange: () => this.editor.change(cell, box.checked) });
    if (Reader.isBlank(cell.get()) && Reader.isBlank(fallback)) cell.set(false);
    box.checked = this.model.read({ is: "boolean" }, cell.get() ?? fallback) === true;
    return box;
  }

  /** @type {(cell: Cell, options: string[][], usual: string) => HTMLSelectElement} */
  select(cell, options, usual) {
    const value = String(cell.get() ?? "");
    const unknown = value === "" || options.some(([key]) => key === value) ? [] : [[value, value]];
    const all = [["", usual ? say("builder.usual", { value: usual }) : say("builder.choose_one")], ...options, ...unknown];
    const select = Dom.make("select", {}, all.map(([key, text]) => Dom.make("option", { value: key }, text)));
    select.addEventListener("change", () => this.editor.change(cell, select.value || undefined));
    select.value = value;
    return select;
  }

  /** @type {(type: Type, cell: Cell, setting: Setting, usual: string) => HTMLElement} */
  record(type, cell, setting, usual) {
    const chosen = () => this.model.read(type, cell.get());
    const choose = (/** @type {Value} */ option) => this.editor.change(cell, Values.key(option));
    const task = { ...new FieldOffer(this.editor, cell, setting.field).task(this.model.options(type), Values.key), type, choose };
    const name = Dom.make("span", { id: Dom.newId() });
    const button = Dom.button(name, () => new Picker(this.model, { ...task, isChosen: (option) => option === chosen() }), {
      class: "chooser",
      "aria-haspopup": "dialog",
    });
    const forget = () => {
      this.editor.change(cell, undefined);
      button.focus();
    };
    const clear = Dom.cross(say("builder.clear", { label: cell.label }), forget);
    const about = setting.isRoomy && this.editor.about(chosen);
    const isRequired = setting.field?.type === type && !setting.field.optional && !setting.field.when && !usual;
    this.name(button, cell, setting);
    this.editor.watch(button, () => {
      const value = chosen();
      name.textContent = value instanceof Entity || typeof value === "string" ? Dom.caption(value, type) : String(cell.get() || usual || say("builder.choose_one"));
      button.ariaLabel = sayLabelled(cell.label, name.textContent);
      button.classList.toggle("is-empty", value === MISSING);
      clear.hidden = value === MISSING || isRequired;
    });
    return Dom.make("div", { class: "control" }, Dom.make("div", { class: "joined" }, button, clear), about, this.editor.notice(cell));
  }
}
