# Seal Rock, in the bay. Only the ferry goes there.
origin: [112, 128]
dress: true

legend:
  "L": lamp
  "A": pine
  '"': flowers
  ",": tall grass
  ".": pebbles
  "R": boulder
  "^": jetty piles
  ";": dry grass
  "F": campfire
  "s": {prefab: spawner, spawner: scuttler}

floors:
  7: |2
         .
       ; A"
     L  , ,A
        F  ,.
    ^     R s
        . s

place:
  - {at: [118, 131, 7], prefab: chest, quest_chest: 4, contains: [{prefab: pearl, count: 2}]}
  - {at: [111, 131, 7], prefab: rowing boat}
