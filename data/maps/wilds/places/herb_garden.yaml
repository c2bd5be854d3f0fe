# Issa's croft and garden, where the quest "The Lark's Day" begins.
origin: [96, 58]
dress: true

legend:
  ".": grass
  "'": [grass, flowers]
  "#": [grass, hedge]
  "*": [grass, bush]
  "K": [grass, cauldron]
  "L": [grass, lamp]
  ":": path
  "h": [field, heather]
  "f": [field, fern]
  "t": [field, toadstools]

  "I": [path, {prefab: spawner, spawner: herbwife}]

floors:
  7: |2
     ........*
     ........'
     .........
     ........'
     ........*
     .........
    #hhf':'K'L
    #tff':I:::::
    #####'.'.'

place:
  - {at: [97, 58, 7], prefab: croft}
