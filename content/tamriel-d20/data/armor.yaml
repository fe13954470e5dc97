- {name: Fur Boots, set: fur, slot: boots, rating: 0.5}
- {name: Fur Cuirass, set: fur, slot: cuirass, rating: 2}
- {name: Fur Gauntlets, set: fur, slot: gauntlets, rating: 0.5}
- {name: Fur Greaves, set: fur, slot: greaves, rating: 1}
- {name: Fur Helmet, set: fur, slot: helmet, rating: 1}
- {name: Fur Shield, set: fur, slot: shield, rating: 1}

- {name: Leather Boots, set: leather, slot: boots, rating: 1}
- {name: Leather Cuirass, set: leather, slot: cuirass, rating: 2.5}
- {name: Leather Gauntlets, set: leather, slot: gauntlets, rating: 1}
- {name: Leather Greaves, set: leather, slot: greaves, rating: 1.5}
- {name: Leather Helmet, set: leather, slot: helmet, rating: 1}
- {name: Leather Shield, set: leather, slot: shield, rating: 3}

- {name: Chainmail Boots, set: chainmail, slot: boots, rating: 1}
- {name: Chainmail Cuirass, set: chainmail, slot: cuirass, rating: 3}
- {name: Chainmail Gauntlets, set: chainmail, slot: gauntlets, rating: 1}
- {name: Chainmail Greaves, set: chainmail, slot: greaves, rating: 2}
- {name: Chainmail Helmet, set: chainmail, slot: helmet, rating: 1.5}
- {name: Light Iron Shield, set: chainmail, slot: shield, rating: 3.5}

- {name: Mithril Boots, set: mithril, slot: boots, rating: 1.5}
- {name: Mithril Cuirass, set: mithril, slot: cuirass, rating: 3.5}
- {name: Mithril Gauntlets, set: mithril, slot: gauntlets, rating: 1.5}
- {name: Mithril Greaves, set: mithril, slot: greaves, rating: 2}
- {name: Mithril Helmet, set: mithril, slot: helmet, rating: 1.5}
- {name: Mithril Shield, set: mithril, slot: shield, rating: 4}

- {name: Elven Boots, set: elven, slot: boots, rating: 1.5}
- {name: Elven Cuirass, set: elven, slot: cuirass, rating: 4}
- {name: Elven Gauntlets, set: elven, slot: gauntlets, rating: 1.5}
- {name: Elven Greaves, set: elven, slot: greaves, rating: 2.5}
- {name: Elven Helmet, set: elven, slot: helmet, rating: 2}
- {name: Elven Shield, set: elven, slot: shield, rating: 4.5}

- {name: Glass Boots, set: glass, slot: boots, rating: 2}
- {name: Glass Cuirass, set: glass, slot: cuirass, rating: 5}
- {name: Glass Gauntlets, set: glass, slot: gauntlets, rating: 2}
- {name: Glass Greaves, set: glass, slot: greaves, rating: 3}
- {name: Glass Helmet, set: glass, slot: helmet, rating: 3}
- {name: Glass Shield, set: glass, slot: shield, rating: 5}

- {name: Iron Boots, set: iron, slot: boots, rating: 1.5}
- {name: Iron Cuirass, set: iron, slot: cuirass, rating: 4}
- {name: Iron Gauntlets, set: iron, slot: gauntlets, rating: 1.5}
- {name: Iron Greaves, set: iron, slot: greaves, rating: 2.5}
- {name: Iron Helmet, set: iron, slot: helmet, rating: 2}
- {name: Iron Shield, set: iron, slot: shield, rating: 4.5}

- {name: Steel Boots, set: steel, slot: boots, rating: 1.5}
- {name: Steel Cuirass, set: steel, slot: cuirass, rating: 4.5}
- {name: Steel Gauntlets, set: steel, slot: gauntlets, rating: 1.5}
- {name: Steel Greaves, set: steel, slot: greaves, rating: 3}
- {name: Steel Helmet, set: steel, slot: helmet, rating: 2.5}
- {name: Steel Shield, set: steel, slot: shield, rating: 5}

- {name: Dwarven Boots, set: dwarven, slot: boots, rating: 2}
- {name: Dwarven Cuirass, set: dwarven, slot: cuirass, rating: 5}
- {name: Dwarven Gauntlets, set: dwarven, slot: gauntlets, rating: 2}
- {name: Dwarven Greaves, set: dwarven, slot: greaves, rating: 3}
- {name: Dwarven Helmet, set: dwarven, slot: helmet, rating: 2.5}
- {name: Dwarven Shield, set: dwarven, slot: shield, rating: 5.5}

- {name: Orcish Boots, set: orcish, slot: boots, rating: 2}
- {name: Orcish Cuirass, set: orcish, slot: cuirass, rating: 5.5}
- {name: Orcish Gauntlets, set: orcish, slot: gauntlets, rating: 2}
- {name: Orcish Greaves, set: orcish, slot: greaves, rating: 3.5}
- {name: Orcish Helmet, set: orcish, slot: helmet, rating: 3}
- {name: Orcish Shield, set: orcish, slot: shield, rating: 6}

- {name: Ebony Boots, set: ebony, slot: boots, rating: 2.5}
- {name: Ebony Cuirass, set: ebony, slot: cuirass, rating: 6}
- {name: Ebony Gauntlets, set: ebony, slot: gauntlets, rating: 2.5}
- {name: Ebony Greaves, set: ebony, slot: greaves, rating: 3.5}
- {name: Ebony Helmet, set: ebony, slot: helmet, rating: 3}
- {name: Ebony Shield, set: ebony, slot: shield, rating: 6.5}

- {name: Daedric Boots, set: daedric, slot: boots, rating: 3}
- {name: Daedric Cuirass, set: daedric, slot: cuirass, rating: 7.5}
- {name: Daedric Gauntlets, set: daedric, slot: gauntlets, rating: 3}
- {name: Daedric Greaves, set: daedric, slot: greaves, rating: 4.5}
- {name: Daedric Helmet, set: daedric, slot: helmet, rating: 4}
- {name: Daedric Shield, set: daedric, slot: shield, rating: 8}
