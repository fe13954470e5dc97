name: Ysa Łoś
level: 5
trade: diver
stroke: crawl
scores: {grit: 3, wit: 2}
knacks: {deep_lungs: 2, second_breath: 1, old_hand: 1}
worn: [reed_ring, shell_cord, millstone, cork]
oaths: [{virtue: wit, depth: 2}]
winded: 4
songs_sung: {1: 2}
