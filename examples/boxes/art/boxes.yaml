palette:
  k: "#1b2030"
  f: "#39435c"
  F: "#3f4a66"
  w: "#6c7aa0"
  W: "#8b9ac2"
  b: "#b8742c"
  B: "#e2a04a"
  g: "#2f9a62"
  G: "#62d896"
  p: "#d868c0"
  r: "#e8ecf4"
  e: "#38c8e8"

pictures:
  floor: {slabs: kffF}
  ring: |
    ..GGGG..
    .G....G.
    G......G
    G..gg..G
    G..gg..G
    G......G
    .G....G.
    ..GGGG..
  box: |
    kkkkkkkkkkkkkk
    kBBBBBBBBBBBBk
    kBkbbbbbbbbkBk
    kBbBbbbbbbBbBk
    kBbbBbbbbBbbBk
    kBbbbBbbBbbbBk
    kBbbbbBBbbbbBk
    kBbbbbBBbbbbBk
    kBbbbBbbBbbbBk
    kBbbBbbbbBbbBk
    kBbBbbbbbbBbBk
    kBkbbbbbbbbkBk
    kBBBBBBBBBBBBk
    kkkkkkkkkkkkkk
  # From above, facing north.
  robot: |
    .kk......kk.
    .kWk....kWk.
    .kWkkkkkkWk.
    .kkrerrerkk.
    kwkrrrrrrkwk
    kkkrrrrrrkkk
    kwkrrWWrrkwk
    kkkrrWWrrkkk
    kwkrrrrrrkwk
    kkkkkkkkkkkk

items:
  floor: floor
  goal: [floor, ring]
  pad: [floor, {picture: ring, swap: {G: p, g: r}}]
  wall: {bricks: kfwW}
  box: box
  placed box: {picture: box, swap: {b: g, B: G}}

outfits:
  1:
    north: [robot, robot]
    east: [{picture: robot, turn: 1}, {picture: robot, turn: 1}]
    south: [{picture: robot, turn: 2}, {picture: robot, turn: 2}]
