# Effects and missiles, by the number that rules send.
effects:
  1: {draw: effects.hits.spatter, with: {ramp: red, tone: 3}, frames: 6}          # blood
  2: {draw: effects.hits.rings, with: {ramp: ice}, frames: 7}                     # ripples; a loss of mana
  3: {draw: effects.hits.puff, with: {ramp: marble, tone: 3}, frames: 6}          # a miss or a block
  4: {draw: effects.hits.clash, with: {ramp: gold, spikes: 4, radius: 13}, frames: 5}   # a spark off armour
  5: {draw: effects.elements.explosion, frames: 8}
  6: {draw: effects.hits.clash, with: {ramp: fire, spikes: 8, radius: 16}, frames: 6}   # a small blast
  7: {draw: effects.elements.blaze, with: {height: 46, spread: 9}, frames: 8}     # fire over an area
  8: {draw: effects.hits.rings, with: {ramp: gold}, frames: 7}
  9: {draw: effects.hits.rings, with: {ramp: green}, frames: 7}                   # earth and poison
  10: {draw: effects.hits.clash, with: {ramp: bone, spikes: 6, radius: 13}, frames: 5}  # a blow on bone
  11: {draw: effects.charms.teleport, frames: 8}
  12: {draw: effects.elements.shock, frames: 6}                                   # energy
  13: {draw: effects.charms.sparkles, with: {ramp: ice, rise: 7}, frames: 8}      # healing; someone invisible
  14: {draw: effects.charms.sparkles, with: {ramp: red, rise: -5}, frames: 8}     # a drain or a curse
  15: {draw: effects.charms.sparkles, with: {ramp: green, rise: 10}, frames: 8}   # haste
  16: {draw: effects.elements.blaze, with: {height: 26, spread: 6}, frames: 6}    # a burn
  17: {draw: effects.hits.spatter, with: {ramp: green, tone: 4}, frames: 6}       # venom
  18: {draw: effects.elements.death, frames: 8}
  21: {draw: effects.hits.puff, with: {ramp: green, tone: 4}, frames: 8}          # a cloud of poison
  29: {draw: effects.charms.firework, with: {ramp: gold}, frames: 8, frame_time: 100ms}
  32: {draw: effects.charms.daze, frames: 8, frame_time: 100ms}
  33: {draw: effects.charms.signs, with: {sign: sleep, ramp: ice}, frames: 8, frame_time: 150ms}
  36: {draw: effects.charms.signs, with: {sign: heart, ramp: pink}, frames: 8, frame_time: 120ms}
  40: {draw: effects.elements.holy, frames: 7}
  44: {draw: effects.elements.spikes, with: {ramp: ice}, frames: 7}
  45: {draw: effects.elements.spikes, with: {ramp: earth}, frames: 7}
  54: {draw: effects.hits.splash, frames: 7}
  173: {draw: effects.hits.critical, frames: 6}

missiles:
  1: {draw: effects.missiles.shaft, with: {shaft: javelin, ramps: wood steel red}}
  3: {draw: effects.missiles.shaft, with: {shaft: arrow, ramps: wood steel red}}
  4: {draw: effects.missiles.comet, with: {ramp: fire, tones: [3, 4, 5, 6]}}
  5: {draw: effects.missiles.spark, with: {ramp: purple, crackles: true}}         # energy
  6: {draw: effects.missiles.shaft, with: {shaft: barbed, ramps: wood green purple}}    # a venom arrow
  10: {draw: effects.missiles.stone}
  11: {draw: effects.missiles.comet, with: {ramp: purple, tones: [4, 2, 1, 1]}}   # death
  15: {draw: effects.missiles.glob, with: {ramp: green, tone: 4}}                 # poison
  29: {draw: effects.missiles.shaft, with: {shaft: icicle, ramps: ice}}
  31: {draw: effects.missiles.spark, with: {ramp: gold}}                          # holy light
