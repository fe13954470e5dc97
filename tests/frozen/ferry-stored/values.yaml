# Each formula beside what `rulesmith eval --json` must give, as worked out from the game's rules without Rulesmith.
values:
  fare(3): 4.5
  chance(drift >= 2): 5/27 # 10 + 4 + 1 ways of 81
  mean(haul): 15869/1296
  mean(surge): 4.2 # 3.5 × 6/5
  chance(catch == 0): 0.343 # 0.7³
  mean(mended): 2.875 # (2 + 3 + 4 + 2.5) / 4
  mean(knuckle): 0.25
  mean(luck): 50.5
  boats.heron.room: 3
  lookup(waters, 41).depth: 4
  waters.shallows.depth: 0.5
  trades.diver.swims: true
  charms.reed_ring.look: assets/ring.png
characters:
  - character: characters/marl.yaml
    values:
      score: {grit: 2, wit: 3}
      breath: 10
      ward: 11 # 10 + 2, held to 11 below level 3
      pace: 12
      floats: false
      songs: {"1": 1, "2": 0}
      load: 1.625
      stroke: null
  - character: ../ferry-stored/ysa.yaml
    values:
      score: {grit: 5, wit: 3} # Old Hand gives each 1, and the cord 1 more Grit
      breath: 26 # 6 + 2 × 5, and Deep Lungs' 2 × 5
      breath - winded: 22
      ward: 12 # Only the better warding counts
      pace: 12 # Half of 25, rounded down
      mean(pole): 6
      floats: true # The cork outranks the millstone
      blessings: [wit]
      songs[1] - songs_sung[1]: 2
      debt: 11 # 2 × 2 + 5, 1 and 1
      load: 1.875
      oaths[1].weight: 5
      game.knacks.second_breath.restores: 1d4 + 5
      stroke: crawl
