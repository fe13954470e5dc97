mortar_and_pestle: {name: Mortar & Pestle, improves: magnitude, required: true, description: Grinds the ingredients. You cannot brew without one.}
alembic: {improves: magnitude, description: Distills a potion and makes it stronger.}
calcinator: {improves: duration, description: 'Burns away impurities, so that a potion lasts longer.'}
retort: {improves: duration, description: 'Thickens a potion, so that it lasts longer.'}
