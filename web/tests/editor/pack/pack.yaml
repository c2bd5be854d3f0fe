# A meadow to build on. It has the default pack's items, pieces and art.
name: Meadow
extends:
  pack: default
  without: [maps, prefabs/story, systems/story]

settings:
  premium: {free: true}

world:
  towns:
    - {id: 1, name: Meadow, temple: [100, 100, 7]}   # by the pond
  waypoints: []
