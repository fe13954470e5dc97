// Fields that hold how much of a value has been used.

/** @typedef {{key?: Value, whole: Exact, used: Exact, left: Exact}} Pool A resource, or one entry of it. */

var Resources = {};

/** @type {(record: Entity, slot: number) => Pool[]} One for a number, and one for each key of either map. */
Resources.pools = function (record, slot) {
  var spends = record.kind.fields[slot].spends;
  var whole = spends ? spends(record) : null;
  var used = Ops.get(record, slot);
  /** @type {(whole: Value, used: Value, key?: Value) => Pool} */
  function pool(whole, used, key) {
    return { key: key, whole: Ops.number(whole || 0), used: Ops.number(used || 0), left: Ops.number(Ops.subtract(whole || 0, used || 0)) };
  }
  if (!(used instanceof Mapping)) return [pool(whole, used)];
  var all = whole instanceof Mapping ? whole : new Mapping([], []);
  var keys = all.keys.filter(function (key, at) { return all.find(key) === at; });
  keys = keys.concat(used.keys.filter(function (key) { return all.find(key) < 0; }));
  return keys.map(function (key) { return pool(Ops.index(all, key, 0), Ops.index(used, key, 0), key); });
};

/** @type {(record: Entity, slot: number) => Refusal[]} */
Resources.overspent = function (record, slot) {
  var past = Resources.pools(record, slot).filter(function (pool) { return Num.compare(pool.left, 0) < 0 && pool.used !== 0; });
  return past.map(function (pool) {
    return { cause: "overspent", item: pool.key, brief: say("problem.overspent", { used: Readable.of(pool.used), whole: Readable.of(pool.whole) }) };
  });
};

/** @type {(record: Entity, slot: number, recovery: Recovery) => Pool[]} As they are after it. */
Resources.recovered = function (record, slot, recovery) {
  var amount = recovery.amount && recovery.amount(record);
  return Resources.pools(record, slot).map(function (pool) {
    var back = amount instanceof Mapping && pool.key !== undefined ? Ops.index(amount, pool.key, 0) : amount;
    var used = back === undefined ? 0 : Ops.number(Fn.clamp(Ops.subtract(pool.used, back), 0, pool.used));
    return { key: pool.key, whole: pool.whole, used: used, left: Ops.number(Ops.subtract(pool.whole, used)) };
  });
};
