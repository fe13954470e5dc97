virtues:

trades:
  fields:
    picks: integer
    swims: {type: boolean, default: false}

knacks:
  noun: a knack
  columns: [requires, restores]
  fields:
    requires: {type: boolean, of: characters, default: true}
    restores: {type: dice, of: characters, optional: true}
    price: {type: integer, of: characters, given: {rank: integer}, default: rank}
    benefit: {type: markdown, optional: true}
    grants: {type: changes to characters, given: {rank: integer}}

charms:
  fields:
    wear: {type: on_hand | at_neck, labels: {on_hand: On the hand, at_neck: At the neck}}
    power: {type: integer, default: 0}
    weight: {type: number, fraction: true, default: 1/8}
    look: {type: picture, optional: true}
    curse: {type: text, optional: true, hidden: true}
    grants: changes to characters

hulls:
  fields: {berths: integer}

waters:
  fields: {roll: range, depth: number}
  covers: {roll: d66}

oaths:
  inline: true
  of: characters
  fields:
    virtue: virtues
    depth: {type: integer, min: 1, max: owner.level}
  derived:
    weight: depth + owner.score[virtue]

boats:
  sheet: {each: hull}
  fields:
    hull: hulls
    crates: {type: integer, default: 0}
  derived:
    room: hull.berths - crates
  pinned: [room]

characters:
  fields:
    level: {type: integer, min: 1}
    trade: trades
    stroke: {type: crawl | paddle, when: trade.swims}
    scores: {type: map of virtues to integer, min: 1}
    knacks:
      type: map of knacks to integer
      from: k for k in game.knacks if k.requires
      count: 0..trade.picks
      min: 1
      max: level
    worn: {type: list of charms, was: [trinkets]}
    oaths: list of oaths
    portrait: {type: picture, optional: true}
    winded: {type: integer, spends: breath, recovers: {rest: level, sleep: all}}
    songs_sung: {type: map of 1..2 to integer, spends: songs, recovers: {sleep: all}}
  changed_by:
    - list(k.grants(knacks[k]) for k in knacks)
    - worn
  derived:
    score: {each: v in virtues, is: "scores[v]"}
    breath: {is: base_breath + 2 * score.grit, was: [wind]}
    ward: 10
    pace: 25
    pole: 1d6
    floats: true
    blessings: {is: "[]", type: list of virtues}
    songs: {each: n in 1..2, is: "max(0, level - n)"}
    debt: sum(k.price(knacks[k]) for k in knacks)
    load: {is: sum(c.weight for c in worn), type: number, fraction: true}
  steps:
    Who: [name, trade, stroke, level]
    Gifts: [scores, knacks, worn, oaths]
  pinned: [breath, ward]
