a: {name: A, description: The first of your race's two sets of attribute bonuses. Nothing else differs.}
b: {name: B, description: The second of your race's two sets of attribute bonuses. Nothing else differs.}
