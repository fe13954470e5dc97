ember: {element: fire, power: 2, description: A coal that never cools.}
plumb: {element: constructor, power: 1, weight: 1/3}
wisp: {element: ether, power: -1, weight: 0.25}
