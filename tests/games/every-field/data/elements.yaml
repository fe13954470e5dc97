fire: {description: "Quick, and **hungry**. See [[Ember]]."}
constructor: {aliases: [Builder]}
proto: {name: __proto__}
ether: {name: "Æther </script><b>\u2028\"\\"}
