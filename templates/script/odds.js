// `chance`, `mean` and `roll` of what a player chose.

/** @type {(dice: Value) => Outcome[]} Of every total. */
Odds.of = function (dice) {
  var parts = Rolls.parts(Ops.dice(dice));
  return Rolls.bounds(parts).every(isFinite) ? Odds.ofSum(parts, 0) : Rolls.needsCap(parts);
};

/** @type {(a: Dice, b: Dice) => Dice} Not held to the limits, since it is only compared with 0. */
Odds.difference = function (a, b) {
  var against = b.terms.map(function (term) { return { times: -term.times, roll: term.roll }; });
  return new Dice(a.terms.concat(against), a.constant - b.constant);
};

/** @type {(dice: Dice, fixed: Value) => Outcome[]} Exact as far as it matters to a comparison with `fixed`. */
Odds.against = function (dice, fixed) {
  var bounds = Rolls.bounds(dice);
  if (!bounds.some(isFinite)) Rolls.needsCap(dice);
  /** @type {Value[]} */
  var named = (fixed instanceof Interval && [fixed.low, fixed.high].filter(isFinite)) || (Array.isArray(fixed) ? fixed : [fixed]);
  var sign = isFinite(bounds[0]) ? 1 : -1;
  var width = 1;
  (fixed instanceof Mapping ? fixed.keys : named).filter(Num.is).forEach(function (end) {
    width = Math.max(width, sign > 0 ? Fn.ceil(end) - bounds[0] + 1 : bounds[1] - Num.floor(end) + 1);
  });
  if (bounds.every(isFinite)) width = 0;
  return Odds.times(Odds.ofSum(sign > 0 ? dice : Odds.difference(Rolls.parts(0), dice), width), sign);
};

/** @type {(die: Die) => Exact} */
Odds.meanOfDie = function (die) {
  if (die.form === "numbered") return Num.ratio(die.sides + 1, 2);
  if (die.form === "whole") return Ops.number(Odds.mean(die.dice));
  if (die.form === "rerolled") {
    var faces = die.faces;
    var mean = Odds.meanOfDie(die.die);
    return Num.add(mean, Odds.expect(Odds.ofDieThrough(die.die, faces[faces.length - 1]), function (total) {
      return faces.indexOf(total) < 0 ? 0 : Num.add(mean, -total);
    }));
  }
  if (die.form !== "exploding" || die.again !== Infinity) return Odds.expect(Odds.ofDie(die, 0), Number);
  return Num.divide(Odds.meanOfDie(die.die), Odds.rest(Odds.ofDie(die.die, 0).slice(-1)));
};

/** @type {(roll: Roll) => Exact} */
Odds.meanOfRoll = function (roll) {
  if (roll.form === "sum") return Num.multiply(roll.count, Odds.meanOfDie(roll.die));
  if (roll.form === "successes") {
    if (roll.again !== Infinity) return Num.multiply(roll.count, Odds.expect(Odds.ofSuccess(roll, 0), Number));
    return Num.multiply(roll.count, Num.divide(Num.add(roll.chances[1], roll.chances[3]), Num.add(roll.chances[0], roll.chances[1])));
  }
  if (roll.again === 0) return Odds.expect(Odds.of(Rolls.sum([roll])), Number);
  var without = Odds.expect(Odds.ofKept(roll, 1), Number);
  var tops = Num.add(Odds.expect(Odds.ofKept(roll, 1, Odds.even([1])), Number), Num.negate(without));
  return Num.add(without, Num.multiply(tops, Odds.meanOfDie(Odds.extraDie(roll))));
};

/** @type {(dice: Value, visit: (total: Value) => boolean | void) => boolean} A loop over the totals of a roll. */
Odds.each = function (dice, visit) {
  var outer = Ops.weight;
  Odds.of(dice).forEach(function (outcome) {
    Ops.weight = Num.multiply(outer, outcome.chance);
    visit(outcome.total);
  });
  Ops.weight = outer;
  return false;
};

/** @type {(loop: Loop) => {value: Value, chance: Exact}[]} Each way that the loops can turn out. */
Odds.ways = function (loop) {
  var outer = Ops.weight;
  /** @type {{value: Value, chance: Exact}[]} */
  var ways = [];
  Ops.weight = 1;
  loop(function (value) { ways.push({ value: value, chance: Ops.weight }); });
  Ops.weight = outer;
  if (ways.length === 0) Ops.fail(say("fault.no_odds"));
  var all = Ops.number(Fn.sum(ways.map(function (way) { return way.chance; })));
  return ways.map(function (way) { return { value: way.value, chance: Num.divide(way.chance, all) }; });
};

/** @type {(of: Items) => Value} */
Odds.mean = function (of) {
  if (typeof of === "function") return Fn.sum(Odds.ways(of).map(function (way) { return Ops.multiply(Ops.number(way.value), way.chance); }));
  if (Num.is(of)) return of;
  if (!(of instanceof Dice)) return Fn.count(of) > 0 ? Ops.divide(Fn.sum(of), Fn.count(of)) : Ops.fail(say("fault.no_mean"));
  return Ops.add(of.constant, Fn.sum(of.terms.map(function (term) { return Num.multiply(Odds.meanOfRoll(term.roll), term.times); })));
};

/** @type {(loop: Loop) => Value} */
Odds.chance = function (loop) {
  return Fn.sum(Odds.ways(loop).map(function (way) { return Ops.truth(way.value) ? way.chance : 0; }));
};

/** @type {(a: Value, comparison: string, b: Value) => Exact} */
Odds.compare = function (a, comparison, b) {
  if (a instanceof Dice && b instanceof Dice) return Odds.compare(Odds.difference(a, b), comparison, 0);
  if (b instanceof Dice) return Odds.expect(Odds.against(b, a), function (total) { return Odds.compare(a, comparison, total); });
  if (a instanceof Dice) return Odds.expect(Odds.against(a, b), function (total) { return Odds.compare(total, comparison, b); });
  return Number(Ops.compare(a, comparison, b));
};

/** @type {(loop: Loop) => Rollable} */
Odds.roll = function (loop) {
  var outcomes = Odds.gather(function (add) {
    Odds.ways(loop).forEach(function (way) {
      Odds.of(way.value).forEach(function (outcome) { add(outcome.total, Num.multiply(outcome.chance, way.chance)); });
    });
  });
  return outcomes.length === 1 ? outcomes[0].total : Rolls.of(1, { form: "weighted", outcomes: outcomes });
};
