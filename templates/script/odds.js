// `chance`, `mean` and `roll` of what a player chose. Odds whose terms are past a double's are too large.

var Odds = {};

/** @type {(fill: (add: (total: number, chance: Exact) => void) => void) => Outcome[]} Sums the chances of each total. */
Odds.gather = function (fill) {
  /** @type {Record<string, Outcome>} */
  var byTotal = {};
  fill(function (total, chance) {
    var key = "=" + Num.digits(total);
    Ops.spend(10);
    byTotal[key] = { total: Num.safe(total), chance: byTotal[key] ? Num.add(byTotal[key].chance, chance) : chance };
  });
  var outcomes = Object.keys(byTotal).map(function (key) { return byTotal[key]; });
  return outcomes.sort(function (a, b) { return a.total - b.total; });
};

/** @type {(a: Outcome[], b: Outcome[], times: number) => Outcome[]} Of one roll plus `times` another. */
Odds.plus = function (a, b, times) {
  return Odds.gather(function (add) {
    a.forEach(function (x) {
      b.forEach(function (y) { add(x.total + times * y.total, Num.multiply(x.chance, y.chance)); });
    });
  });
};

/** @type {(sides: number, again: number) => Outcome[]} */
Odds.ofDie = function (sides, again) {
  return Odds.gather(function (add) {
    /** @type {Exact} */
    var chance = 1;
    for (var tops = 0; tops <= again; tops++) {
      chance = Num.divide(chance, sides);
      for (var face = 1; face <= (tops === again ? sides : sides - 1); face++) add(tops * sides + face, chance);
    }
  });
};

/** @type {(pool: Plain[], keep: number, sign: number) => Outcome[]} Rolls die by die, remembering only the faces kept. */
Odds.ofPool = function (pool, keep, sign) {
  /** @type {Record<string, {kept: number[], ways: number}>} */
  var hands = { "=": { kept: [], ways: 1 } };
  var all = 1;
  Rolls.sides(pool).forEach(function (sides) {
    var before = hands;
    all = Num.safe(all * sides);
    hands = {};
    Object.keys(before).forEach(function (key) {
      Ops.spend(10 * sides * keep);
      for (var face = 1; face <= sides; face++) {
        var kept = before[key].kept.concat([face]).sort(function (a, b) { return sign * (b - a); }).slice(0, keep);
        var same = hands["=" + kept];
        hands["=" + kept] = { kept: kept, ways: before[key].ways + (same ? same.ways : 0) };
      }
    });
  });
  return Odds.gather(function (add) {
    Object.keys(hands).forEach(function (key) { add(Ops.whole(Fn.sum(hands[key].kept)), Num.ratio(hands[key].ways, all)); });
  });
};

/** @type {(roll: Roll) => Outcome[]} */
Odds.ofRoll = function (roll) {
  if (roll.form === "weighted") return roll.outcomes;
  if ("pool" in roll) return Odds.ofPool(roll.pool, roll.keep, roll.form === "highest" ? 1 : -1);
  var one = Odds.ofDie(roll.sides, roll.form === "explode" ? roll.again : 0);
  var sum = one;
  for (var n = 1; n < roll.count; n++) sum = Odds.plus(sum, one, 1);
  return sum;
};

/** @type {(dice: Value) => Outcome[]} */
Odds.of = function (dice) {
  var parts = Rolls.parts(Ops.dice(dice));
  /** @type {Outcome[]} */
  var certain = [{ total: parts.constant, chance: 1 }];
  return parts.terms.reduce(function (sum, term) { return Odds.plus(sum, Odds.ofRoll(term.roll), term.times); }, certain);
};

/** @type {(outcomes: Outcome[], measure: (total: number) => Exact) => Exact} */
Odds.expect = function (outcomes, measure) {
  return Ops.number(Fn.sum(outcomes.map(function (outcome) { return Num.multiply(outcome.chance, measure(outcome.total)); })));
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
  if (ways.length === 0) Ops.fail("there are no odds of nothing");
  var all = Ops.number(Fn.sum(ways.map(function (way) { return way.chance; })));
  return ways.map(function (way) { return { value: way.value, chance: Num.divide(way.chance, all) }; });
};

/** @type {(of: Items) => Value} */
Odds.mean = function (of) {
  if (typeof of === "function") return Fn.sum(Odds.ways(of).map(function (way) { return Ops.multiply(Ops.number(way.value), way.chance); }));
  if (Num.is(of)) return of;
  if (!(of instanceof Dice)) return Fn.count(of) > 0 ? Ops.divide(Fn.sum(of), Fn.count(of)) : Ops.fail("there is no mean of nothing");
  return Ops.add(of.constant, Fn.sum(of.terms.map(function (term) {
    var roll = term.roll;
    var mean = roll.form === "plain" ? Num.ratio(roll.count * (roll.sides + 1), 2) : Odds.expect(Odds.ofRoll(roll), Number);
    return Num.multiply(mean, term.times);
  })));
};

/** @type {(loop: Loop) => Value} */
Odds.chance = function (loop) {
  return Fn.sum(Odds.ways(loop).map(function (way) { return Ops.truth(way.value) ? way.chance : 0; }));
};

/** @type {(a: Value, comparison: string, b: Value) => Exact} */
Odds.compare = function (a, comparison, b) {
  if (b instanceof Dice) return Odds.expect(Odds.of(b), function (total) { return Odds.compare(a, comparison, total); });
  if (a instanceof Dice) return Odds.expect(Odds.of(a), function (total) { return Odds.compare(total, comparison, b); });
  return Number(Ops.compare(a, comparison, b));
};

/** @type {(loop: Loop) => Rollable} */
Odds.roll = function (loop) {
  var outcomes = Odds.gather(function (add) {
    Odds.ways(loop).forEach(function (way) {
      Odds.of(way.value).forEach(function (outcome) { add(outcome.total, Num.multiply(outcome.chance, way.chance)); });
    });
  });
  return outcomes.length === 1 ? outcomes[0].total : Rolls.of({ form: "weighted", outcomes: outcomes });
};
