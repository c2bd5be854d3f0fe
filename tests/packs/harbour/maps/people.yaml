# Where the people of prefabs/npcs.yaml stand.
place:
  - {at: [96, 97, 7], prefab: spawner, spawner: priest}         # in the temple
  - {at: [88, 102, 7], prefab: spawner, spawner: shopkeeper}    # in the house
  - {at: [90, 102, 6], prefab: spawner, spawner: banker}        # upstairs
  - {at: [100, 118, 7], prefab: spawner, spawner: ferryman}     # on the jetty
