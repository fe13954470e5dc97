magic: {description: 'Harmful magic that is not fire, frost, shock or poison.'}
fire: {description: 'Flame and heat, natural or conjured.'}
frost: {description: 'Ice and cold, natural or conjured.'}
shock: {description: 'Lightning, natural or conjured.'}
