// Dice as text: printed as the compiler prints them, and read as a player types them.
// `asData` gives what JSON holds: `highest(3, 4d6)` for `4d6kh3`, and every weight of a weighted die.

var Notation = {};

/** @param {number[]} numbers */
Notation.list = function (numbers) {
  return "[" + numbers.map(Num.digits).join(", ") + "]";
};

/** @param {number[]} faces Ascending. */
Notation.faces = function (faces) {
  var last = faces[faces.length - 1];
  if (faces.length === 1) return Num.digits(last);
  return last - faces[0] + 1 === faces.length ? Num.digits(faces[0]) + ".." + Num.digits(last) : Notation.list(faces);
};

/** @param {number} again */
Notation.cap = function (again) {
  return again === Infinity ? "" : ", " + again;
};

/** @type {(die: Die) => string} What follows the count, or nothing if the die cannot be written so. */
Notation.short = function (die) {
  if (die.form === "numbered") return die.sides === 66 || die.sides === 666 ? "" : "d" + die.sides;
  if (die.form === "digits") return "d" + Rolls.reachOfDie(die).high;
  if (die.form === "listed") return die.faces.join() === "-1,0,1" ? "dF" : "";
  return die.form === "exploding" && die.again === Infinity && Notation.short(die.die) ? Notation.short(die.die) + "!" : "";
};

/** @param {Outcome[]} outcomes */
Notation.weighted = function (outcomes) {
  var common = outcomes.reduce(function (sofar, outcome) {
    var below = Num.terms(outcome.chance).below;
    return Num.safe(sofar * (below / Num.gcd(sofar, below)));
  }, 1);
  var weights = outcomes.map(function (outcome) { return Ops.whole(Num.multiply(outcome.chance, common)); });
  return "faces(" + Notation.list(outcomes.map(function (outcome) { return outcome.total; })) + ", " + Notation.list(weights) + ")";
};

/** @type {(key: string, asData?: boolean) => string} A function's name and its bracket. Data has the name that ends the key. */
Notation.call = function (key, asData) {
  return (asData ? key.split(".")[1] : say(key)) + "(";
};

/** @type {(count: number, die: Die, asData?: boolean) => string} */
Notation.like = function (count, die, asData) {
  if (Notation.short(die)) return count + (asData ? "d" : say("grammar.die_letter")) + Notation.short(die).slice(1);
  if (die.form === "rerolled") return Notation.call("roll.reroll", asData) + Notation.like(count, die.die, asData) + ", " + Notation.faces(die.faces) + ")";
  if (die.form === "exploding") return Notation.call("roll.explode", asData) + Notation.like(count, die.die, asData) + Notation.cap(die.again) + ")";
  if (die.form === "whole") return Notation.call("roll.dice", asData) + count + ", " + Notation.show(die.dice, asData) + ")";
  var reach = Rolls.reachOfDie(die);
  if (die.form === "numbered" || die.form === "digits") return Notation.call("roll.dice", asData) + count + ", " + reach.high + ")";
  if (die.form === "weighted" && !asData) {
    var holes = { count: count, low: Num.digits(reach.low), high: Num.digits(reach.high) };
    return count === 1 ? say("roll.weighted", holes) : say("roll.several_weighted", holes);
  }
  var one = die.form === "listed" ? Notation.call("roll.faces", asData) + Notation.list(die.faces) + ")" : Notation.weighted(die.outcomes);
  return count === 1 ? one : Notation.call("roll.dice", asData) + count + ", " + one + ")";
};

/** @type {(roll: Roll, asData?: boolean) => string} */
Notation.roll = function (roll, asData) {
  if (roll.form === "sum") return Notation.like(roll.count, roll.die, asData);
  if (roll.form === "successes") {
    var adding = roll.adds.length === 0 ? "" : ", " + Notation.faces(roll.adds) + Notation.cap(roll.again);
    return Notation.call("roll.successes", asData) + Notation.like(roll.count, roll.die, asData) + ", " + Notation.faces(roll.hits) + adding + ")";
  }
  var pool = roll.pool.map(function (like) { return Notation.like(like.count, like.die, asData); }).join(" + ");
  var isShort = !asData && roll.pool.length === 1 && Notation.short(roll.pool[0].die);
  var kept = isShort ? pool + "k" + roll.form.charAt(0) + roll.keep : Notation.call(roll.form === "highest" ? "roll.highest" : "roll.lowest", asData) + roll.keep + ", " + pool + ")";
  return roll.again === 0 ? kept : Notation.call("roll.explode", asData) + kept + Notation.cap(roll.again) + ")";
};

/** @type {(dice: Rollable, asData?: boolean) => string} */
Notation.show = function (dice, asData) {
  if (typeof dice === "number") return Num.show(dice);
  var terms = dice.terms.map(function (term, at) {
    var sign = [["", "-"], [" + ", " - "]][Number(at > 0)][Number(term.times < 0)];
    return sign + Notation.roll(term.roll, asData) + (Math.abs(term.times) === 1 ? "" : " * " + Num.show(Math.abs(term.times)));
  });
  var constant = (dice.constant < 0 ? " - " : " + ") + Num.show(Math.abs(dice.constant));
  return terms.join("") + (dice.constant === 0 ? "" : constant);
};

/** @type {(word: string) => Rollable | undefined} `2d6`, `4dF`, `d%`, `d66`, `4d6kh3` or `d6!`. */
Notation.word = function (word) {
  var parts = /^(\d*)[dD](\d+|[fF%])(!?)(?:(kh|kl|KH|KL)(\d*)(!?))?$/.exec(word);
  if (!parts || parts[1] + parts[2] === "f") return undefined;
  var count = Typed.whole(parts[1] || "1");
  var sides = /f/i.test(parts[2]) ? null : Typed.whole(parts[2].replace("%", "100"));
  var dice;
  if (sides === null) dice = Rolls.of(count, { form: "listed", faces: [-1, 0, 1] });
  else if (sides === 66 || sides === 666) dice = Rolls.of(count, { form: "digits", digits: String(sides).length });
  else dice = Rolls.plain(count, sides);
  if (parts[3]) dice = Pools.explode(dice, Infinity);
  if (parts[4]) dice = Pools.keep(/h/i.test(parts[4]) ? "highest" : "lowest", Typed.whole(parts[5] || "1"), dice);
  return parts[6] ? Pools.explode(dice, Infinity) : dice;
};

/** What each function takes: a whole number, dice, a list, or any faces. */
Notation.SIGNATURES = { dice: /^n[nd]$/, faces: /^ll?$/, highest: /^n[nd]$/, lowest: /^n[nd]$/, explode: /^[nd]n?$/, reroll: /^[nd][nl]$/, successes: /^[nd][nl]([nl]n?)?$/ };

/** @type {(text: string) => Value | undefined} Dice as they print, in either way. */
Notation.read = function (text) {
  var plain = text.replace(/[\u2212\u2013]/g, "-").replace(/\u00d7/g, "*").replace(/\u2026/g, "..");
  /** @type {string[]} */
  var tokens = plain.match(/\w[\w%!]*|\.\.|\S/g) || [];
  // How many dice have been read, since those that come to a plain number are still dice to `dice(n, ...)`.
  var rolled = 0;
  /** @param {string} token */
  function take(token) {
    return tokens[0] === token && Boolean(tokens.shift());
  }
  /** @type {(closing: string) => {values: Value[], types: string}} */
  function items(closing) {
    /** @type {Value[]} */
    var values = [];
    var types = "";
    while (!take(closing)) {
      var before = rolled;
      var value = take("[") ? numbers() : sum();
      if (take("..")) value = Ops.source(Ops.interval(value, sum()));
      values.push(value);
      types += (Array.isArray(value) && "l") || (rolled > before ? "d" : "n");
      if (!take(",") && tokens[0] !== closing) Ops.fail();
    }
    return { values: values, types: types };
  }
  /** @returns {Value} */
  function numbers() {
    var list = items("]");
    return /^n*$/.test(list.types) ? list.values : Ops.fail();
  }
  /** @returns {Value} */
  function factor() {
    if (take("-")) return Ops.negate(factor());
    if (take("(")) {
      var inner = sum();
      return take(")") ? inner : Ops.fail();
    }
    var word = tokens.shift() || "";
    if (/^\d+$/.test(word)) return Typed.whole(word);
    rolled++;
    var dice = Notation.word(word);
    if (dice !== undefined) return dice;
    if (Object.keys(Notation.SIGNATURES).indexOf(word) < 0 || !take("(")) return Ops.fail();
    var name = /** @type {keyof typeof Notation.SIGNATURES} */ (word);
    var given = items(")");
    /** @type {(...values: Value[]) => Value} */
    var make = Fn[name === "dice" && given.types === "nd" ? "rolls" : name];
    return Notation.SIGNATURES[name].test(given.types) ? make.apply(null, given.values) : Ops.fail();
  }
  /** @returns {Value} */
  function product() {
    var value = factor();
    while (take("*")) value = Ops.multiply(value, factor());
    return value;
  }
  /** @returns {Value} */
  function sum() {
    var value = product();
    while (tokens[0] === "+" || tokens[0] === "-") value = (tokens.shift() === "+" ? Ops.add : Ops.subtract)(value, product());
    return value;
  }
  take("+");
  var dice = plain.replace(/[^-+*([]/g, "").length > 100 ? undefined : sum();
  return tokens.length === 0 ? dice : undefined;
};
