poison: {description: 'Venoms, tainted food and the Poison effect.'}
disease: {description: 'Sickness of every kind, from a rat''s bite to a plague.'}
