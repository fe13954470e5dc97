// Sets the author's layout as HTML, for the play view and for print. It fills it as `src/sheet/fill/` does for a PDF.

/** @typedef {{variables: Value[], names: string[], isVacant?: boolean}} SheetScope `names` are those of the section and the rows that it is in. */
/** @typedef {Extract<LayoutBlock, {block: "table"}>} TableBlock */

class Sheet {
  /** More than fit on a page. */
  static FILLING_LINES = 52;
  static MOST_BOXES = 400;
  /** Of a table that stretches, as in a PDF. */
  static MOST_SHRUNK = 8;
  static FEWEST_ROWS = 4;

  /**
   * @param {Workbench} bench
   * @param {Hands} [hands] Make it live. Without them it is for paper.
   */
  constructor(bench, hands) {
    this.bench = bench;
    this.hands = hands;
    this.values = new SheetValues(bench.editor);
    /** @type {Set<string>} The names of the buttons. */
    this.buttons = new Set();
    /** @type {Set<string>} Those of the places for marks, which are the same on paper. */
    this.places = new Set();
    /** @type {Set<string>} The same in the original language, by which the marks are kept. */
    this.keys = new Set();
    this.originals = new Map(Object.entries(GAME.layout.originals));
  }

  /** @type {(taken: Set<string>, scope: SheetScope, label: string) => string} Names a place by its labels, which outlast most changes to the layout. */
  static uniqueName(taken, { names }, label) {
    const plain = [...names, label].filter(Boolean).join(", ");
    let name = plain;
    for (let count = 2; taken.has(name); count++) name = `${plain} ${count}`;
    taken.add(name);
    return name;
  }

  /** @type {(shown: LayoutValue, scope: SheetScope, label?: string, pips?: number | null) => Child | Child[]} */
  cell(shown, scope, label = shown.label, pips = null) {
    const filled = this.values.fill(shown, scope, label);
    const count = SheetValues.count(filled.value) ?? 0;
    let body = /** @type {Child} */ (filled.text);
    if (shown.is_tick) body = Sheet.boxes(1, Number(filled.value === true), "box", filled.text);
    else if (pips && count <= pips) body = Sheet.boxes(pips, count, "circle", filled.text);
    return this.hands && !scope.isVacant ? this.hands.value(filled, body, Sheet.uniqueName(this.buttons, scope, label)) : body;
  }

  /** @type {(count: number, filled: number, shape: string, label: string) => HTMLElement} */
  static boxes(count, filled, shape, label) {
    const boxes = Array.from({ length: count }, (_, at) => Dom.make("i", { class: at < filled && "is-filled" }));
    return Dom.make("span", { class: `boxes is-${shape}`, role: "img", "aria-label": label || say("value.none") }, boxes);
  }

  /** @type {(count: number, filled: number, label: string) => Element} */
  static clock(count, filled, label) {
    const point = (/** @type {number} */ at) => [Math.sin, Math.cos].map((turn, axis) => 12 + (axis ? -11 : 11) * turn((2 * Math.PI * at) / count)).join(" ");
    const segment = (/** @type {number} */ at) => `M12 12L${point(at)}A11 11 0 0 1 ${point(at + 0.5)}A11 11 0 0 1 ${point(at + 1)}z`;
    const outline = (/** @type {number} */ length) => Dom.icon(Array.from({ length }, (_, at) => segment(at)).join(""));
    return Dom.make("span", { class: "clock", role: "img", "aria-label": label }, outline(Math.min(filled, count)), outline(count));
  }

  /** @type {(scope: SheetScope, label: string, isLong?: boolean) => Child} A place that no formula reads. */
  free(scope, label, isLong = false) {
    if (scope.isVacant) return false;
    const { place, key } = this.place(scope, label);
    return this.hands ? this.hands.jotting(place, isLong, key) : this.mark(key);
  }

  /** @type {(scope: SheetScope, label: string) => {place: string, key: string}} A new place for a mark. */
  place(scope, label) {
    const original = (/** @type {string} */ words) => this.originals.get(words) ?? words;
    const key = Sheet.uniqueName(this.keys, { ...scope, names: scope.names.map(original) }, original(label));
    return { place: Sheet.uniqueName(this.places, scope, label), key };
  }

  /** @param {string} key */
  mark(key) {
    return Reader.text(this.bench.marks, key);
  }

  /** @type {(blocks: LayoutBlock[], scope: SheetScope) => HTMLElement[]} */
  blocks(blocks, scope) {
    return blocks.flatMap((block) => {
      const element = this.values.isSet(block, scope) && this.block(block, scope);
      if (!element) return [];
      element.classList.add(`sheet-${block.block}`);
      element.style.setProperty("--share", String(block.share));
      return [element];
    });
  }

  /** @type {(block: LayoutBlock, scope: SheetScope) => HTMLElement | false} */
  block(block, scope) {
    switch (block.block) {
      case "row": {
        const style = [block.across && `--across: ${block.across}`, block.gap !== null && `--gap: ${block.gap}pt`].filter(Boolean).join(";");
        return Dom.make("div", { class: Boolean(block.across) && "is-even", style }, this.blocks(block.blocks, scope));
      }
      case "column":
        return Dom.make("div", {}, this.blocks(block.blocks, scope));
      case "section":
        return Dom.make("div", { class: block.together && "is-together" }, Dom.make("h3", {}, block.title), this.blocks(block.blocks, { ...scope, names: [...scope.names, block.title] }));
      case "title":
        return !this.hands && Dom.make("div", {}, Dom.make("h2", {}, block.text), Dom.make("p", {}, block.subtitle));
      case "text":
        return Dom.make("p", { class: `is-${block.style}`, style: `--size: ${block.size}pt` }, block.text);
      case "space":
        return !this.hands && Dom.make("div", { style: `height: ${block.height}pt` });
      case "break":
        return !this.hands && Dom.make("div");
      case "lines":
        return this.lines(block.count, scope);
      case "field": {
        const value = Dom.make("div", { class: "sheet-value" }, this.cell(block.value, scope));
        return Dom.make("div", { class: block.lines > 1 && "is-long", style: `--lines: ${block.lines}; --size: ${block.size}pt` }, Dom.make("small", {}, block.value.label), value);
      }
      case "stat":
        return this.stat(block, scope);
      case "picture": {
        const { value } = this.values.fill(block.value, scope, block.value.label);
        const body = typeof value === "string" ? Dom.make("img", { src: Portrait.address(value), alt: block.value.label }) : Dom.make("small", {}, block.value.label);
        // An empty frame is room to draw in, which only paper has.
        return (!this.hands || typeof value === "string") && Dom.make("div", { style: `height: ${block.height}pt` }, body);
      }
      case "track":
        return this.track(block, scope);
      case "table":
        return this.table(block, scope);
    }
  }

  /** @type {(count: number | null, scope: SheetScope) => HTMLElement} */
  lines(count, scope) {
    const written = this.free(scope, scope.names.length > 0 ? "" : say("builder.notes"), true);
    if (this.hands) return Dom.make("div", {}, written);
    return Sheet.ruled(count, written);
  }

  /** @type {(count: number | null, written?: Child) => HTMLElement} With no count, as many lines as there is room for. */
  static ruled(count, written) {
    const rules = Array.from({ length: count ?? Sheet.FILLING_LINES }, () => Dom.make("i"));
    return Dom.make("div", { class: count === null ? "sheet-lines is-filling" : "sheet-lines", style: `--lines: ${count ?? 0}` }, Dom.make("div", {}, rules), Dom.make("p", {}, written));
  }

  /** @type {(value: LayoutValue, scope: SheetScope, word: string) => Child} The half of a box for the value in play. */
  current(value, scope, word) {
    const filled = this.values.fill(value, scope, value.label);
    const meter = filled.reading && new Meters(this.bench.editor).spending(filled.reading);
    if (!meter) return this.free(scope, word);
    const text = this.values.words(meter.pool.left, {});
    // On paper, one of which nothing is spent is left to a pencil.
    return this.hands ? this.hands.left(meter, text, Sheet.uniqueName(this.buttons, scope, word)) : meter.pool.used !== 0 && text;
  }

  /** @type {(block: Extract<LayoutBlock, {block: "stat"}>, scope: SheetScope) => HTMLElement} */
  stat({ value, current, parts }, scope) {
    const within = { ...scope, names: [...scope.names, value.label] };
    const now = current !== null && Dom.make("div", { class: "sheet-now" }, this.current(value, within, current), Dom.make("small", {}, current));
    const foot = parts.map((part) => Dom.make("div", {}, Dom.make("div", {}, this.cell(part, within)), Dom.make("small", {}, part.label)));
    const figure = Dom.make("div", { class: "sheet-figure" }, Dom.make("div", {}, this.cell(value, scope)), now);
    return Dom.make("div", { class: Boolean(now) && "has-now" }, Dom.make("b", {}, value.label), figure, foot.length > 0 && Dom.make("div", { class: "sheet-parts" }, foot));
  }

  /** @type {(block: Extract<LayoutBlock, {block: "track"}>, scope: SheetScope) => HTMLElement} */
  track({ length, filled: given, resource, most, shape }, scope) {
    const filled = given ?? resource?.spent;
    const { place, key } = scope.isVacant ? { place: "", key: "" } : this.place(scope, length.label);
    const whole = this.values.fill(length, scope, length.label);
    const count = Math.min(SheetValues.count(whole.value) ?? most, Sheet.MOST_BOXES);
    const source = filled ? this.values.fill(filled, scope, length.label) : null;
    const marked = source ? (SheetValues.count(source.value) ?? 0) : Number(this.mark(key)) || 0;
    const tally = say("builder.tally_of", { count: marked, wanted: count });
    const boxes = shape === "clock" ? Sheet.clock(count, marked, tally) : Sheet.boxes(count, marked, shape, tally);
    const left = resource && this.values.fill(resource.left, scope, length.label);
    // A length that is the same for everyone goes without saying.
    const isOwn = Boolean(GAME.layout.formulas[length.formula].reads) || count > 10;
    const figure = left?.text ? say("builder.left_of", { left: left.text, whole: whole.text }) : isOwn && this.cell(length, scope);
    const head = Dom.make("div", { class: "sheet-track-head" }, Dom.make("b", {}, length.label), " ", figure);
    if (!this.hands || scope.isVacant) return Dom.make("div", {}, head, boxes);
    const live = this.hands.track(boxes, { place, key, source, marked, count, isResource: Boolean(resource) });
    return Dom.make("div", { class: count > 20 && "is-dense", hidden: count === 0 }, head, live);
  }

  /** @type {(table: TableBlock, scope: SheetScope) => HTMLElement} */
  table(table, scope) {
    const turns = this.values.turns(table, scope);
    const names = (/** @type {Value[]} */ turn) => turn.slice(scope.variables.length).map((value, at) => {
      const words = this.values.words(value, { type: GAME.layout.variables[table.loops][at] });
      if (value instanceof Translated || (value instanceof Entity && value.originalName)) this.originals.set(words, Values.show(Values.inOriginal(value)));
      return words;
    });
    const rows = turns.map((variables) => ({ variables, names: [...scope.names, ...names(variables)] }));
    /** @type {Map<string, SheetScope[]>} Those of one group stand together. */
    const groups = new Map([["", []]]);
    for (const row of rows) {
      const title = this.values.text(table.group, row);
      if (!groups.has(title)) groups.set(title, []);
      groups.get(title)?.push(row);
    }
    const grouped = [...groups].flatMap(([title, members]) => members.map((row, at) => ({ row, title: at === 0 ? title : "" })));
    const hasRoom = !this.hands && GAME.layout.varying[table.loops];
    // A page does not know the paper's size, so a table that stretches starts at its shortest and fills what is left.
    const least = Math.max(table.rows - Math.round(Sheet.MOST_SHRUNK * table.stretch), Math.min(table.rows, Sheet.FEWEST_ROWS));
    const vacancies = hasRoom ? Math.max(least - rows.length, 0) : 0;
    const all = [...grouped, ...Array.from({ length: vacancies }, () => ({ row: { ...scope, isVacant: true }, title: "" }))];
    if (all.length === 0) return Dom.make("div", {}, Dom.make("p", { class: "sheet-empty" }, say("builder.table_empty")));
    const size = Math.ceil(all.length / table.split);
    const parts = Array.from({ length: Math.ceil(all.length / size) }, (_, at) => all.slice(at * size, (at + 1) * size));
    return Dom.make("div", {}, parts.map((part) => Dom.make("div", {}, this.tablePart(table, part), hasRoom && table.stretch > 0 && Sheet.ruled(null))));
  }

  /** @type {(table: TableBlock, rows: {row: SheetScope, title: string}[]) => HTMLElement} */
  tablePart(table, rows) {
    const { columns } = table;
    const isFigure = (/** @type {LayoutColumn} */ { value, pips }) => Boolean(pips || value?.is_figure || value?.type.is === "boolean");
    const shares = columns.map((column, at) => column.share ?? (isFigure(column) ? 0.55 : at === 0 ? 1.5 : 1));
    const whole = shares.reduce((sum, share) => sum + share, 0);
    const widths = shares.map((share) => Dom.make("col", { style: `--width: ${(100 * share) / whole}%` }));
    const className = (/** @type {LayoutColumn} */ column) => [isFigure(column) && "is-figure", column.bold && "is-bold"].filter(Boolean).join(" ");
    const head = columns.map((column) => Dom.make(column.label ? "th" : "td", { scope: Boolean(column.label) && "col", class: className(column) }, column.label));
    /** @type {(className: string, body: Child | Child[]) => HTMLElement} */
    const across = (className, body) => Dom.make("tr", { class: className }, Dom.make("td", { colspan: columns.length }, body));
    const bodies = rows.map(({ row, title }) => {
      const cells = columns.map((column) => {
        const body = column.value ? this.cell(column.value, row, column.label, column.pips) : this.free(row, column.label);
        return Dom.make("td", { class: className(column), "data-label": column.label }, body);
      });
      const [note, under] = [this.values.text(table.note, row), this.blocks(table.under, row)];
      const lines = [title && across("sheet-group", title), Dom.make("tr", { class: "sheet-cells" }, cells), note && across("sheet-note", note), under.length > 0 && across("sheet-under", under)];
      return Dom.make("tbody", {}, lines);
    });
    // Roughly in rem. With less room than that, each row becomes a card.
    const need = columns.reduce((sum, column, at) => sum + (isFigure(column) || !column.value ? 2.8 : Math.max(5, 3.5 * shares[at])), 0);
    const size = need > 34 ? "is-broad" : need > 20 && "is-middling";
    return Dom.make("table", { class: size }, Dom.make("colgroup", {}, widths), table.heading && Dom.make("thead", {}, Dom.make("tr", {}, head)), bodies);
  }

  draw() {
    return this.blocks(GAME.layout.blocks, { variables: [], names: [] });
  }

  /** What the layout has no place for, and whoever reads the sheet must know. */
  remarks() {
    const { reader, leftovers, problems } = this.bench.editor;
    const waivers = reader.records.flatMap(({ kind, entered }) =>
      (entered?.waivers ?? []).map(({ path, reason }) => sayLabelled(Dom.capitalize(Readable.waiver(reader.kinds, kind, path)), reason)));
    const isListed = (/** @type {Problem} */ { path }) => leftovers.some((leftover) => leftover.path.join(".") === path.join("."));
    const broken = problems.filter((problem) => problem.level === "error" && !isListed(problem)).map(({ text }) => Dom.capitalize(text));
    // A mark outlives its place, as when the author renames a label.
    const strays = Object.entries(this.bench.marks).filter(([place]) => !this.keys.has(place));
    /** @type {(title: string, lines: (Child | Child[])[]) => Child} */
    const section = (title, lines) => lines.length > 0 && Dom.make("div", { class: "sheet-section sheet-remarks" }, Dom.make("h3", {}, title), lines.map((line) => Dom.make("p", {}, line)));
    return [
      section(say("builder.exceptions"), waivers),
      section(say("builder.leftovers"), leftovers.map(({ label, data }) => sayLabelled(label, Explain.shortened(Dom.words(data))))),
      section(say("builder.review_broken"), broken),
      section(say("builder.stray_marks"), strays.map(([place, text]) => [`${place}: `, this.hands?.jotting(place, true) ?? text])),
    ];
  }

  /** A page for each run of blocks between two breaks. */
  paper() {
    const pages = [Dom.make("div", { class: "sheet" })];
    for (const block of this.draw()) {
      const last = pages[pages.length - 1];
      if (!block.matches(".sheet-break")) last.append(block);
      else if (last.hasChildNodes()) pages.push(Dom.make("div", { class: "sheet" }));
    }
    pages[pages.length - 1].append(...this.remarks().flatMap((remark) => (remark ? [remark] : [])));
    return pages;
  }
}
