// What is done with a pool: dice are kept, rerolled, exploded or counted.

var Pools = {};

/** @type {(dice: Rollable) => never} */
Pools.refuse = function (dice) {
  return Ops.fail(say("fault.no_pool", { dice: Notation.show(dice) }));
};

/** @type {(dice: Rollable) => Roll[]} Of a sum with no constant and no factor. */
Pools.rolls = function (dice) {
  if (Rolls.parts(dice).constant !== 0) Pools.refuse(dice);
  return Rolls.parts(dice).terms.map(function (term) { return term.times === 1 ? term.roll : Pools.refuse(dice); });
};

/** @type {(dice: Rollable) => Like[]} */
Pools.of = function (dice) {
  return Pools.rolls(dice).map(function (roll) { return roll.form === "sum" ? roll : Pools.refuse(dice); });
};

/** @type {(form: "highest" | "lowest", keep: number, dice: Rollable) => Rollable} */
Pools.keep = function (form, keep, dice) {
  var pool = Pools.of(dice);
  var count = pool.reduce(function (sum, like) { return sum + like.count; }, 0);
  if (count > LIMITS.pool) throw TOO_LARGE;
  if (keep < 0 || keep > count) Ops.fail(say("fault.keep", { kept: keep, count: count }));
  if (keep === 0) return 0;
  return keep === count ? dice : Rolls.sum([{ form: form, keep: keep, pool: pool, again: 0 }]);
};

/** @type {(cap: Value | undefined) => number} */
Pools.again = function (cap) {
  if (cap === undefined) return Infinity;
  var again = Ops.whole(cap);
  if (again > LIMITS.explosions) throw TOO_LARGE;
  return again < 0 ? Ops.fail(say("fault.again", { count: again })) : again;
};

/** @type {(die: Die) => never} */
Pools.neverStops = function (die) {
  return Ops.fail(say("fault.for_ever", { dice: Notation.like(1, die) }));
};

/** @type {(dice: Rollable, again: number) => Rollable} */
Pools.explode = function (dice, again) {
  /** @param {Die} die */
  function checked(die) {
    var reach = Rolls.reachOfDie(die);
    if (reach.endless || reach.high <= 0) Ops.fail(say("fault.no_top", { dice: Notation.like(1, die) }));
    return reach.low === reach.high && again === Infinity ? Pools.neverStops(die) : die;
  }
  var rolls = Pools.rolls(dice).map(/** @returns {Roll} */ function (roll) {
    if (roll.form === "sum") return Rolls.like(roll.count, { form: "exploding", die: checked(roll.die), again: again });
    if (roll.form === "successes" || roll.again !== 0) return Pools.refuse(dice);
    if (roll.pool.length > 1) Ops.fail(say("fault.tie", { dice: Notation.show(dice) }));
    checked(roll.pool[0].die);
    return { form: roll.form, keep: roll.keep, pool: roll.pool, again: again };
  });
  return again === 0 ? dice : Rolls.sum(rolls);
};

/** @type {(faces: Value) => Interval[]} What a number, a range or a list names. */
Pools.shown = function (faces) {
  if (faces instanceof Interval) return [faces];
  return (Array.isArray(faces) ? faces : [faces]).map(function (face) { return Ops.interval(face, face); });
};

/** @type {(die: Die, wanted: Interval[]) => number[]} Those within the reach of `die`, ascending. */
Pools.facesAmong = function (die, wanted) {
  var reach = Rolls.reachOfDie(die);
  /** @type {number[]} */
  var faces = [];
  wanted.forEach(function (range) {
    var low = Math.max(range.low, reach.low);
    var high = reach.endless ? range.high : Math.min(range.high, reach.high);
    if (high === Infinity) Rolls.needsCap(Rolls.of(1, die));
    Ops.spend(1 + 8 * Math.max(high - low, 0));
    for (var face = low; face <= high; face++) faces.push(face);
  });
  faces.sort(function (a, b) { return a - b; });
  return faces.filter(function (face, at) { return at === 0 || face !== faces[at - 1]; });
};

/** @type {(dice: Rollable, wanted: Interval[]) => Rollable} */
Pools.reroll = function (dice, wanted) {
  return Rolls.sum(Pools.of(dice).map(function (like) {
    var faces = Pools.facesAmong(like.die, wanted);
    return faces.length === 0 ? like : Rolls.like(like.count, { form: "rerolled", die: like.die, faces: faces });
  }));
};

/** @type {(dice: Rollable, hitting: Interval[], adding: Interval[], cap: number) => Rollable} */
Pools.successes = function (dice, hitting, adding, cap) {
  /** @type {Roll[]} */
  var rolls = [];
  Pools.of(dice).forEach(function (like) {
    var hits = Pools.facesAmong(like.die, hitting);
    var adds = Pools.facesAmong(like.die, cap === 0 ? [] : adding);
    var again = adds.length === 0 ? 0 : cap;
    /** @type {Exact[]} */
    var chances = [0, 0, 0, 0];
    Odds.ofDieThrough(like.die, Math.max.apply(null, hits.slice(-1).concat(adds.slice(-1)))).forEach(function (outcome) {
      var at = (adds.indexOf(outcome.total) < 0 ? 0 : 2) + (hits.indexOf(outcome.total) < 0 ? 0 : 1);
      chances[at] = Num.add(chances[at], outcome.chance);
    });
    if (again === Infinity && !chances[0] && !chances[1]) Pools.neverStops(like.die);
    if (!chances[1] && !chances[3]) return;
    rolls.push({ form: "successes", count: like.count, die: like.die, hits: hits, adds: adds, again: again, chances: chances });
  });
  return Rolls.sum(rolls);
};
