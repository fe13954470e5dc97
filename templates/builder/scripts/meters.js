// Resources in play: what is left of each, spending and restoring it, and the buttons that recover them.

/** @typedef {{record: Entity, slot: number, pool: Pool, cell: Cell, label: string}} Meter */

class Meters {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @returns {{record: Entity, slot: number, field: Field}[]} The character's own first, and then those of what it holds. */
  resources() {
    const { record: own, reader } = this.editor;
    const records = [own, ...reader.records.filter((record) => record !== own)];
    return records.flatMap((record) => record.kind.fields.flatMap((field, slot) => (field.spends ? [{ record, slot, field }] : [])));
  }

  /** @type {(record: Entity, slot: number, pools: () => Pool[]) => Meter[]} None while they cannot be worked out. */
  metersOf(record, slot, pools) {
    const [field, found] = [record.kind.fields[slot], Ops.attempt(pools)];
    const { path = [], label: owner = "" } = record.entered?.place ?? {};
    const [whole, name] = [this.editor.root.find([...path, field.name]), [owner, Dom.capitalize(field.spent ?? "")].filter(Boolean).join(", ")];
    return (found instanceof Fault ? [] : found).map((pool) => {
      if (pool.key === undefined) return { record, slot, pool, cell: whole, label: name };
      return { record, slot, pool, cell: whole.at(Values.key(pool.key), ""), label: say("builder.entry", { value: name, key: Dom.caption(pool.key, Readable.keys(field.type)) }) };
    });
  }

  all() {
    return this.resources().flatMap(({ record, slot }) => this.metersOf(record, slot, () => Resources.pools(record, slot)));
  }

  /** @type {(reading: Reading) => Meter | undefined} The one of the same record that spends just this value. */
  spending({ record, slot, keys }) {
    return this.all().find((meter) => {
      if (meter.record !== record) return false;
      const read = Explain.readings(() => meter.record.kind.fields[meter.slot].spends?.(meter.record));
      const isSame = read.length === 1 && read[0].record === record && read[0].slot === slot;
      return isSame && keys[0] === meter.pool.key && Values.same(Values.known(Editor.read(meter.record, slot ?? 0, keys)), meter.pool.whole);
    });
  }

  /** @type {(meter: Meter, used: Exact) => void} */
  static put({ cell }, used) {
    cell.set(Num.compare(used, 0) > 0 ? Num.show(used) : undefined);
  }

  /** @type {(meter: Meter, amount: Exact) => void} Below 0 it restores. */
  spend(meter, amount) {
    const used = Ops.attempt(() => Num.add(meter.pool.used, amount));
    if (used instanceof Fault) return;
    Meters.put(meter, used);
    this.editor.change(meter.cell, meter.cell.get());
  }

  /** @param {string} name */
  recover(name) {
    const meters = this.resources().flatMap(({ record, slot, field }) => {
      const recovery = field.recovers?.find((one) => one.name === name);
      return recovery ? this.metersOf(record, slot, () => Resources.recovered(record, slot, recovery)) : [];
    });
    for (const meter of meters) Meters.put(meter, meter.pool.used);
    this.editor.change(this.editor.root, this.editor.root.get());
  }

  /** @param {Pool} pool */
  static tally({ left, whole }) {
    return say("builder.tally_of", { count: MODEL.print(left, { label: "" }), wanted: MODEL.print(whole, { label: "" }) });
  }

  /** @param {Meter} meter Asks how much to spend or restore. */
  ask(meter) {
    const { type } = meter.record.kind.fields[meter.slot];
    const amount = () => MODEL.read("of" in type ? type.of : type, box.value);
    const oninput = () => box.setCustomValidity(Num.is(amount()) ? "" : say("builder.not_amount"));
    const box = Dom.make("input", { type: "text", inputmode: "numeric", required: true, autocomplete: "off", "aria-label": say("builder.amount"), placeholder: say("builder.amount"), oninput });
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      panel.close();
      const given = /** @type {Exact} */ (amount());
      this.spend(meter, event.submitter === restore ? Num.negate(given) : given);
    };
    const restore = Dom.make("button", { class: "button" }, say("builder.give_back"));
    const form = Dom.make("form", { class: "amount", onsubmit }, box, Dom.make("button", { class: "button primary" }, say("builder.spend")), restore);
    const panel = Dom.dialog(say("builder.figure", { label: meter.label, value: Meters.tally(meter.pool) }), form);
    panel.classList.add("is-narrow");
    box.focus();
  }

  /** @param {Meter} meter */
  meter(meter) {
    const { label, pool, cell } = meter;
    /** @type {(body: Child | Child[], name: string | false, className: string, act: () => void) => HTMLElement} */
    const button = (body, name, className, act) => Dom.button(body, act, { class: className, "aria-label": name, "data-key": `${cell.path} ${className}` });
    const figure = (/** @type {Exact} */ number) => MODEL.print(number, { label });
    const share = Ops.attempt(() => Num.terms(Num.divide(pool.left, pool.whole || 1)));
    const bar = Dom.make("i", { style: `--left: ${share instanceof Fault ? 0 : Math.max(share.above / share.below, 0)}` });
    const face = [Dom.make("span", {}, label), " ", Dom.make("span", { dir: "ltr" }, Dom.make("b", {}, figure(pool.left)), ` / ${figure(pool.whole)}`), bar];
    return Dom.make("li", { class: Num.compare(pool.left, 0) < 0 && "is-error" },
      button("−", say("builder.spend_one", { label }), "nudge is-less", () => this.spend(meter, 1)),
      button(face, false, "meter", () => this.ask(meter)),
      button("+", say("builder.restore_one", { label }), "nudge is-more", () => pool.used !== 0 && this.spend(meter, -1)));
  }

  draw() {
    const box = Dom.make("div", { class: "meters" });
    return this.editor.watch(box, () => {
      const meters = this.all().filter(({ pool }) => pool.whole !== 0 || pool.used !== 0).map((meter) => this.meter(meter));
      const recoveries = new Map(this.resources().flatMap(({ field }) => field.recovers ?? []).map(({ name, label }) => [name, label]));
      const buttons = [...recoveries].map(([name, label]) => Dom.button(label, () => this.recover(name), { "data-key": `recover ${name}` }));
      Dom.keepingFocus(box, () => Dom.fill(box, meters.length > 0 && [Dom.make("ul", {}, meters), buttons.length > 0 && Dom.make("div", { class: "recoveries" }, buttons)]));
    });
  }
}
