characters:
  fields:
    seed: {type: integer, min: 0, max: 50, default: 0}
  derived:
    top: link_1
    link_1: {is: sum(link_2 + n for n in 1..1), hidden: true}
    link_2: {is: sum(link_3 + n for n in 1..1), hidden: true}
    link_3: {is: sum(link_4 + n for n in 1..1), hidden: true}
    link_4: {is: sum(link_5 + n for n in 1..1), hidden: true}
    link_5: {is: sum(link_6 + n for n in 1..1), hidden: true}
    link_6: {is: sum(link_7 + n for n in 1..1), hidden: true}
    link_7: {is: sum(link_8 + n for n in 1..1), hidden: true}
    link_8: {is: sum(link_9 + n for n in 1..1), hidden: true}
    link_9: {is: sum(link_10 + n for n in 1..1), hidden: true}
    link_10: {is: sum(link_11 + n for n in 1..1), hidden: true}
    link_11: {is: sum(link_12 + n for n in 1..1), hidden: true}
    link_12: {is: sum(link_13 + n for n in 1..1), hidden: true}
    link_13: {is: sum(link_14 + n for n in 1..1), hidden: true}
    link_14: {is: sum(link_15 + n for n in 1..1), hidden: true}
    link_15: {is: sum(link_16 + n for n in 1..1), hidden: true}
    link_16: {is: sum(link_17 + n for n in 1..1), hidden: true}
    link_17: {is: sum(link_18 + n for n in 1..1), hidden: true}
    link_18: {is: sum(link_19 + n for n in 1..1), hidden: true}
    link_19: {is: sum(link_20 + n for n in 1..1), hidden: true}
    link_20: {is: seed, hidden: true}
    long_sum: >
      seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed
      + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed
      + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed
      + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed + seed
    ladder: >
      if seed == 0 then 0 else if seed == 1 then 1 else if seed == 2 then 4 else if seed == 3 then 9 else
      if seed == 4 then 16 else if seed == 5 then 25 else if seed == 6 then 36 else if seed == 7 then 49 else
      if seed == 8 then 64 else if seed == 9 then 81 else if seed == 10 then 100 else if seed == 11 then 121 else
      if seed == 12 then 144 else if seed == 13 then 169 else if seed == 14 then 196 else if seed == 15 then 225 else
      if seed == 16 then 256 else if seed == 17 then 289 else if seed == 18 then 324 else if seed == 19 then 361 else
      if seed == 20 then 400 else if seed == 21 then 441 else if seed == 22 then 484 else if seed == 23 then 529 else
      if seed == 24 then 576 else if seed == 25 then 625 else if seed == 26 then 676 else if seed == 27 then 729 else
      if seed == 28 then 784 else if seed == 29 then 841 else if seed == 30 then 900 else if seed == 31 then 961 else
      if seed == 32 then 1024 else if seed == 33 then 1089 else if seed == 34 then 1156 else if seed == 35 then 1225 else
      if seed == 36 then 1296 else if seed == 37 then 1369 else if seed == 38 then 1444 else if seed == 39 then 1521 else
      if seed == 40 then 1600 else if seed == 41 then 1681 else if seed == 42 then 1764 else if seed == 43 then 1849 else
      if seed == 44 then 1936 else if seed == 45 then 2025 else if seed == 46 then 2116 else if seed == 47 then 2209 else
      0
    called: sum(step_1(seed + n) for n in 1..3)
