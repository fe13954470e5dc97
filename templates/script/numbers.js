// Exact fractions whose terms a double holds. Past that a number is too large, and never rounded.

/** @typedef {number | Fraction} Exact A whole number is a plain one. */

/**
 * Why there is no value. It is thrown, or kept in a value's place and thrown when that is read.
 * @constructor
 * @param {"missing" | "large" | "error"} cause
 * @param {string} message
 */
function Fault(cause, message) {
  this.cause = cause;
  this.message = message;
  /** What was typed could be either of two things. */
  this.isUnclear = false;
}

var MISSING = new Fault("missing", "");
var TOO_LARGE = new Fault("large", say("fault.too_large"));

/**
 * In lowest terms, with `below` more than 1.
 * @constructor
 * @param {number} above
 * @param {number} below
 */
function Fraction(above, below) {
  this.above = above;
  this.below = below;
}

var Num = {};

/** @param {number} whole The result of one operation on safe integers, which is exact if it is safe itself. */
Num.safe = function (whole) {
  if (Math.abs(whole) > 9007199254740991) throw TOO_LARGE;
  return whole === 0 ? 0 : whole;
};

/** @type {(a: number, b: number) => number} */
Num.gcd = function (a, b) {
  while (b !== 0) {
    var rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
};

/** @type {(above: number, below: number) => Exact} */
Num.ratio = function (above, below) {
  var common = Num.gcd(Num.safe(above), Num.safe(below)) * (below < 0 ? -1 : 1);
  return below === common ? Num.safe(above / common) : new Fraction(above / common, below / common);
};

/** @type {(value: unknown) => value is Exact} */
Num.is = function (value) {
  return typeof value === "number" || value instanceof Fraction;
};

/** @param {Exact} x */
Num.terms = function (x) {
  return typeof x === "number" ? new Fraction(x, 1) : x;
};

/** @type {(a: Exact, b: Exact) => Exact} */
Num.add = function (a, b) {
  if (typeof a === "number" && typeof b === "number") return Num.safe(a + b);
  var x = Num.terms(a);
  var y = Num.terms(b);
  var common = Num.gcd(x.below, y.below);
  var above = Num.safe(x.above * (y.below / common)) + Num.safe(y.above * (x.below / common));
  return Num.ratio(above, x.below * (y.below / common));
};

/** @type {(a: Exact, b: Exact) => Exact} */
Num.multiply = function (a, b) {
  if (typeof a === "number" && typeof b === "number") return Num.safe(a * b);
  var x = Num.terms(a);
  var y = Num.terms(b);
  var across = Num.gcd(x.above, y.below);
  var back = Num.gcd(y.above, x.below);
  return Num.ratio((x.above / across) * (y.above / back), (x.below / back) * (y.below / across));
};

/** @type {(x: Exact) => Exact} */
Num.negate = function (x) {
  return Num.multiply(x, -1);
};

/** @type {(a: Exact, b: Exact) => Exact} */
Num.divide = function (a, b) {
  if (b === 0) throw new Fault("error", say("fault.division"));
  return Num.multiply(a, Num.ratio(Num.terms(b).below, Num.terms(b).above));
};

/** @type {(x: Exact) => number} */
Num.floor = function (x) {
  if (typeof x === "number") return x;
  var rest = x.above % x.below;
  return Num.safe((x.above - rest) / x.below - (rest < 0 ? 1 : 0));
};

/** @param {Fraction} x What is left above its floor. */
Num.excess = function (x) {
  var rest = x.above % x.below;
  return new Fraction(rest < 0 ? rest + x.below : rest, x.below);
};

/** @type {(x: Exact) => number} A half goes up, also below zero. */
Num.round = function (x) {
  return typeof x === "number" ? x : Num.floor(x) + (2 * Num.excess(x).above >= x.below ? 1 : 0);
};

/** @type {(a: Exact, b: Exact) => number} By continued fractions, so that no product can be too large. */
Num.compare = function (a, b) {
  if (Num.floor(a) !== Num.floor(b)) return Num.floor(a) < Num.floor(b) ? -1 : 1;
  if (typeof a === "number" || typeof b === "number") return Number(typeof a !== "number") - Number(typeof b !== "number");
  return Num.compare(Num.divide(1, Num.excess(b)), Num.divide(1, Num.excess(a)));
};

/** @type {(whole: number) => string} Some viewers print large numbers with an exponent or a wrong last digit. */
Num.digits = function (whole) {
  if (whole < 0) return "-" + Num.digits(-whole);
  var low = whole % 1e8;
  return whole < 1e8 ? String(whole) : String((whole - low) / 1e8) + String(1e8 + low).slice(1);
};

/** @type {(x: Exact) => string} Never as a decimal. */
Num.asFraction = function (x) {
  return typeof x === "number" ? Num.digits(x) : Num.digits(x.above) + "/" + Num.digits(x.below);
};

/** @type {(x: Exact) => string} A decimal if six places hold it exactly, and else a fraction. */
Num.show = function (x) {
  if (typeof x === "number" || 1e6 % x.below !== 0) return Num.asFraction(x);
  var size = new Fraction(Math.abs(x.above), x.below);
  var places = String(1e6 + Num.excess(size).above * (1e6 / x.below)).slice(1);
  return (x.above < 0 ? "-" : "") + Num.digits(Num.floor(size)) + "." + places.replace(/0+$/, "");
};

/** @param {Exact} x */
Num.signed = function (x) {
  return (Num.floor(x) < 0 ? "" : "+") + Num.show(x);
};

/** @param {Exact} x Only what is truly none or all shows as 0% or 100%. */
Num.percent = function (x) {
  var tenths = Num.multiply(x, 1000);
  var rounded = Num.round(tenths);
  if (rounded === 0 && Num.compare(tenths, 0) > 0) return "<0.1%";
  if (rounded === 1000 && Num.compare(tenths, 1000) < 0) return ">99.9%";
  return Num.show(Num.ratio(rounded, 10)) + "%";
};
