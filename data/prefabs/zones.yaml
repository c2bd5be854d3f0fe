# Put one in a legend's list, beside the ground.

protection zone:
  extends: base zone
  protection_zone: true

# It keeps one creature on the map. The map gives each one its `choices`.
spawner:
  extends: base zone
  spawner: {interval: 60s}
