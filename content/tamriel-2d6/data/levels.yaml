novice: {grade: 1, difficulty: novice, mixture_cost: 5}
apprentice: {grade: 2, difficulty: apprentice, mixture_cost: 10}
adept: {grade: 3, difficulty: adept, mixture_cost: 50}
expert: {grade: 4, difficulty: expert, mixture_cost: 100}
master: {grade: 5, difficulty: master, mixture_cost: 500}
