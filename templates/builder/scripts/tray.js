// Rolls dice for the open character, shows each die, and keeps a short log.

/** @typedef {Thrown & {label: string, dice: string}} Rolled */

class Tray {
  static MOST_LOGGED = 20;
  static MOST_FACES = 60;
  static COMMON = ["1d4", "1d6", "1d8", "1d10", "1d12", "1d20", "1d100"];

  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    /** @type {Rolled[]} The latest first. */
    this.log = [];
  }

  /** @type {(text: string, bonus?: number) => Dice | undefined} */
  static read(text, bonus = 0) {
    const dice = Ops.attempt(() => Ops.add(Values.known(MODEL.read({ is: "dice" }, text)), bonus));
    return dice instanceof Dice ? dice : undefined;
  }

  /** @type {(rolled: Rolled) => Child[]} */
  static draw({ label, dice, total, faces }) {
    const figure = (/** @type {number} */ number) => MODEL.print(number, { label: "" });
    const face = (/** @type {Face} */ { die, face, isOut, isExtra, isHit }) =>
      Dom.make(isOut ? "del" : "span", { class: ["face", isExtra && "is-extra", isHit && "is-hit"].filter(Boolean).join(" "), title: die }, figure(face));
    const shown = Dom.make("span", { class: "faces" }, faces.slice(0, Tray.MOST_FACES).flatMap((one) => [face(one), " "]), faces.length > Tray.MOST_FACES && "…");
    return [Dom.make("b", { class: "total" }, figure(total)), " ", Dom.make("span", { class: "thrown" }, Dom.make("span", {}, label && sayLabelled(label, ""), dice), " ", shown)];
  }

  /** @type {(label: string, dice: Dice) => Rolled} */
  record(label, dice) {
    const { total, faces } = Throws.dice(dice);
    const rolled = { label, dice: MODEL.print(dice, { label }), total, faces: faces.slice(0, Tray.MOST_FACES + 1) };
    this.log = [rolled, ...this.log].slice(0, Tray.MOST_LOGGED);
    this.bench.keep();
    return rolled;
  }

  /** @type {(label: string, dice: Dice, explain?: () => void) => void} The result shows in the dock. */
  roll(label, dice, explain) {
    const box = /** @type {Dock} */ (this.bench.dock).rolled;
    const why = explain && Dom.button("?", explain, { class: "remove why", "aria-label": say("builder.explain", { label }) });
    Dom.fill(box, Tray.draw(this.record(label, dice)), why, Dom.cross(say("builder.hide_roll"), () => Dom.fill(box)));
    Explain.flash(box);
  }

  /** Opens the panel, with a bonus to add to whatever is rolled. */
  show(label = "", bonus = 0) {
    const log = Dom.make("ol", { class: "roll-log", "aria-label": say("builder.roll_log") });
    const latest = Dom.make("div", { class: "unseen", role: "status" });
    const draw = () => Dom.fill(log, this.log.map((rolled) => Dom.make("li", {}, Tray.draw(rolled))));
    const roll = (/** @type {Dice} */ dice) => {
      Dom.fill(latest, Tray.draw(this.record(label, dice)));
      draw();
    };
    const offered = [...new Set([...GAME.dice, ...Tray.COMMON])].flatMap((text) => Tray.read(text, bonus) ?? []);
    const buttons = offered.map((dice) => Dom.button(MODEL.print(dice, { label }), () => roll(dice)));
    const oninput = () => box.setCustomValidity(Tray.read(box.value, bonus) ? "" : say("builder.not_dice"));
    const box = Dom.make("input", { type: "text", required: true, autocomplete: "off", autocapitalize: "none", "aria-label": say("builder.other_dice"), placeholder: say("builder.such_as_dice"), oninput });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      roll(/** @type {Dice} */ (Tray.read(box.value, bonus)));
    };
    const form = Dom.make("form", { class: "amount", onsubmit }, box, Dom.make("button", { class: "button primary" }, say("builder.roll")));
    draw();
    Dom.dialog(label || say("builder.dice"), Dom.make("div", { class: "tray" }, Dom.make("div", { class: "panel-actions" }, buttons), form, latest, log)).classList.add("is-narrow");
  }

  /** @type {(label: string, value: Value | Fault, isBonus: boolean) => Child[]} The ways to roll with a whole number. A bonus goes with the game's own dice. */
  actions(label, value, isBonus) {
    if (typeof value !== "number") return [];
    /** @type {(text: string, act: () => void, className: string) => HTMLElement} */
    const button = (text, act, className) => Dom.button(text, ({ target }) => (/** @type {Element} */ (target).closest("dialog")?.close(), act()), { class: className });
    const own = (isBonus ? GAME.dice.slice(0, 3) : []).flatMap((text) => Tray.read(text, value) ?? []);
    const direct = own.map((dice) => button(say("builder.roll_these", { dice: MODEL.print(dice, { label }) }), () => this.roll(label, dice), "button primary"));
    return [...direct, button(say("builder.add_to_roll"), () => this.show(label, value), "button")];
  }
}
