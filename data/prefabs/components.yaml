# Things that show the stock components. They borrow their looks, so they need no item id and no art.

# Walk into it to push it.
heavy chair:
  name: {article: a, text: heavy chair}
  actor: {like: chair}
  physics: {blocks: true, pushable: true, weight: 60000}

# Each time that it comes round, it emits the signal "turned".
haunted chair:
  name: {article: a, text: haunted chair}
  animation:
    frames:
      - {like: chair, time: 2s, signal: turned}
      - chair facing west
      - chair facing north
      - chair facing east

coin purse:
  extends: base loose item
  name: {article: a, text: coin purse}
  actor: {like: bag}
  weight: 200
  inventory:
    capacity: 4
    accepts_with: [coin]
    starts_with: [{what: coin, count_max: 30}]
    spills: true

# It burns out in half a minute, and leaves its stump.
flare:
  extends: base loose item
  name: {article: a, text: flare}
  actor: {like: lit torch, light: {level: 8, colour: 206}}
  wearable: ammunition
  weight: 300
  fader: 30s
  debris: {leaves: [burnt torch], flash: 3}
