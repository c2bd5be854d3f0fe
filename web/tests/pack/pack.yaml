# A yard with one of each thing that opens a window. It has the default pack's items and art.
name: Yard
extends:
  pack: ../../../data
  without: [maps, pieces, prefabs/story, systems/story]

settings:
  premium: { free: true }
  flood: { lines: 0 }

world:
  towns:
    - { id: 1, name: Yard, temple: [100, 100, 7] }
  waypoints: []
