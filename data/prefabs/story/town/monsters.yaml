# What lives under the town. A new character can beat several at once.

cellar rat:
  extends: base monster
  name: {article: a, text: cellar rat}
  outfit: 14
  health: {now: 10, max: 10}
  speed: 120
  bounty: 8
  melee: 3
  voices: {says: [Squeak!]}
  corpse: dead rat
  loot: [{what: coin, count_max: 4}, {what: rat tail, chance: 60000}, {what: cheese, chance: 25000}]

# Every newcomer needs its clapper, so that always drops, and the rat comes back even while it is watched.
tallow rat:
  extends: cellar rat
  name: {text: tallow rat}
  health: {now: 15, max: 15}
  bounty: 15
  ignores_blocking: true
  voices: {says: [Gnaw. Gnaw., Clonk.]}
  loot: [{what: bell clapper}, {what: coin, count_max: 6}]
