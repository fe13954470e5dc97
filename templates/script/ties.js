// Binds inline records to the character that they stand in, and copies a character to judge its choices.

var Ties = {};

/** @type {(record: Entity) => Entity} With the same inputs, and nothing worked out. */
Ties.afresh = function (record) {
  var copy = new Entity(record.kind);
  copy.id = record.id;
  copy.name = record.name;
  copy.originalName = record.originalName;
  copy.entered = record.entered;
  for (var slot = 0; slot < record.kind.size + 2; slot++) {
    var isInput = slot < record.kind.fields.length ? !Ties.isConditional(record, slot) : slot >= record.kind.size;
    if (isInput) copy.values[slot] = record.values[slot];
  }
  return copy;
};

/** @type {(record: Entity, slot: number) => boolean} Whether a field was left out, and has a `when` to say how it reads. */
Ties.isConditional = function (record, slot) {
  var field = record.kind.fields[slot];
  return Boolean(field && field.when && record.entered && !record.entered.written[slot]);
};

/** @type {(record: Entity, slot: number) => Value} How such a field reads. */
Ties.leftOut = function (record, slot) {
  var field = record.kind.fields[slot];
  var blank = "of" in field.type ? Values.absent(field.type) : null;
  return field.fallback !== undefined && field.when && Ops.truth(field.when(record)) ? Values.known(field.fallback) : blank;
};

/**
 * Gives each inline record in `record` its owner.
 * @param {Entity} record
 * @param {Entity} owner
 * @param {(inline: Entity) => Entity} place Gives the record that is to stand in the place of each.
 */
Ties.bind = function (record, owner, place) {
  /** @type {(value: any) => any} */
  function bound(value) {
    if (Array.isArray(value)) return value.map(bound);
    if (value instanceof Mapping) return new Mapping(value.keys, value.entries.map(bound));
    if (!(value instanceof Entity && value.kind.isOwned)) return value;
    var inline = place(value);
    inline.owner = owner;
    Ties.bind(inline, owner, place);
    return inline;
  }
  for (var slot = 0; slot < record.kind.fields.length; slot++) {
    if (record.kind.fields[slot].holdsOwned) record.values[slot] = bound(record.values[slot]);
  }
};

/** @type {(character: Entity, place: Place) => Entity[]} The records of a default are shared, so it gives their copies. */
Ties.adopt = function (character, place) {
  /** @type {Entity[]} */
  var copies = [];
  Ties.bind(character, character, function (inline) {
    if (inline.entered) return inline;
    var copy = Ties.afresh(inline);
    var written = copy.kind.fields.map(function (_, slot) {
      var value = copy.values[slot];
      return value !== undefined && !(value instanceof Fault) && Choices.chosen(value).length > 0;
    });
    copy.entered = { place: place, named: false, lacksItems: false, written: written, waivers: [], stated: [] };
    copy.kind.fields.forEach(function (_, slot) {
      if (Ties.isConditional(copy, slot)) copy.values[slot] = undefined;
    });
    copies.push(copy);
    return copy;
  });
  return copies;
};

/** @type {(subject: Entity, items: Value[]) => Entity} `subject`, or a copy of it on which `items` change nothing. */
Ties.without = function (subject, items) {
  var original = subject.owner || subject;
  var muted = items.filter(function (item) {
    return item instanceof Entity && item.values.some(function (value) { return value instanceof Carried && !value.code.formula; });
  });
  if (muted.length === 0) return subject;
  var character = Ties.afresh(original);
  var found = character;
  character.muted = muted;
  Ties.bind(character, character, function (inline) {
    var copy = Ties.afresh(inline);
    if (inline === subject) found = copy;
    if (muted.indexOf(inline) >= 0) muted.push(copy);
    return copy;
  });
  return found;
};
