# The tests' world. It has the default pack's items, monsters and spells, and none of its places or people.
name: Harbour
extends:
  pack: ../../../data
  without: [maps, pieces, art, prefabs/story, systems/story]

settings:
  premium: {free: true}

world:
  towns:
    - {id: 1, name: Larkholm, temple: [100, 100, 7]}
  waypoints:
    - {name: cellar, position: [105, 108, 8]}
