// Makes elements. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */

const Dom = {
  made: 0,

  /**
   * An attribute that is false or undefined is left out, and a function is a listener: `onclick`.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
   * @param {(Child | Child[])[]} children
   */
  make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name.slice(2), value);
      else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
    }
    Dom.fill(element, ...children);
    return element;
  },

  /** @type {(element: Element, ...children: (Child | Child[])[]) => void} */
  fill(element, ...children) {
    element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
  },

  /** @type {(text: Child | Child[], onclick: (event: MouseEvent) => void, attributes?: Record<string, string | number | boolean | undefined>) => HTMLButtonElement} */
  button(text, onclick, attributes = {}) {
    return Dom.make("button", { type: "button", class: "button", onclick, ...attributes }, text);
  },

  /** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
  cross(label, onclick) {
    return Dom.button("×", onclick, { class: "remove", "aria-label": label });
  },

  newId() {
    return `made-${++Dom.made}`;
  },

  /** @param {string} text */
  capitalize(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
  },

  /** @type {(value: Value, type?: Type | null) => string} As a label: a word of a choice gets a capital. */
  caption(value, type) {
    return typeof value === "string" ? Dom.capitalize(Readable.of(value, type)) : Readable.of(value);
  },

  /** @param {Look} look */
  heading(look) {
    return look.unit ? `${look.label} (${look.unit})` : look.label;
  },

  /** @type {(title: string, ...body: (Child | Child[])[]) => HTMLDialogElement} Opens it. It is removed when closed. */
  dialog(title, ...body) {
    const id = Dom.newId();
    const close = Dom.button(say("builder.close"), () => dialog.close());
    const head = Dom.make("div", { class: "panel-head" }, Dom.make("h2", { id }, title), close);
    const dialog = Dom.make("dialog", { class: "panel controls", "aria-labelledby": id, closedby: "any" }, head, ...body);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  },

  /** @type {(className: string | false, pairs: Child[][]) => Child} Labels with their values, if there are any. */
  pairs(className, pairs) {
    const items = pairs.map(([label, value]) => Dom.make("div", {}, Dom.make("dt", {}, label), Dom.make("dd", {}, value)));
    return items.length > 0 && Dom.make("dl", { class: className }, items);
  },

  /** @type {(data: Data, isInner?: boolean) => string} Plain data of any shape, on one line. */
  words(data, isInner) {
    if (typeof data !== "object" || data === null) return String(data ?? "");
    const parts = Object.entries(data).map(([key, value]) => (Array.isArray(data) ? "" : `${key}: `) + Dom.words(value, true));
    return isInner ? `(${parts.join(", ")})` : parts.join(", ");
  },

  /** @type {(part: Element, draw: () => void) => void} Gives the focus back to what takes the place of the element that had it. */
  keepingFocus(part, draw) {
    const key = part.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    draw();
    if (key) /** @type {HTMLElement | null} */ (part.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus({ preventScroll: true });
  },

  /** @param {string} outline An SVG path on a square of 24. */
  icon(outline) {
    const [icon, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    path.setAttribute("d", outline);
    for (const [name, value] of Object.entries({ class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" })) icon.setAttribute(name, value);
    icon.append(path);
    return icon;
  },
};
