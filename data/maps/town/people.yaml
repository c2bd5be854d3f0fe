# Where the people of prefabs/story/town/ stand.

place:
  - {at: [102, 105, 7], prefab: spawner, spawner: guide}        # before the temple
  - {at: [98, 96, 7], prefab: spawner, spawner: priest}
  - {at: [79, 100, 7], prefab: spawner, spawner: banker}
  - {at: [96, 109, 7], prefab: spawner, spawner: shopkeeper}    # between her stalls
  - {at: [104, 109, 7], prefab: spawner, spawner: fishmonger}
  - {at: [111, 112, 7], prefab: spawner, spawner: smith}
  - {at: [86, 111, 7], prefab: spawner, spawner: herbalist}
  - {at: [117, 98, 7], prefab: spawner, spawner: innkeeper}
  - {at: [101, 123, 7], prefab: spawner, spawner: ferryman}
  - {at: [114, 130, 7], prefab: spawner, spawner: ferrywoman}   # on Seal Rock
  - {at: [108, 117, 7], prefab: spawner, spawner: docker}
  - {at: [97, 92, 7], prefab: spawner, spawner: gardener}
  - {at: [113, 87, 7], prefab: spawner, spawner: town guard}    # at the north gate
  - {at: [121, 108, 7], prefab: spawner, spawner: town guard}   # at the east gate
