# The reedlings' village, on stilts in the middle of the fen.
origin: [172, 113]
dress: true

legend:
  "≈": fen water
  "@": [fen water, lily pads]
  ";": [fen water, reeds]
  "j": [fen water, jetty piles]
  "=": jetty
  "H": jetty north-south
  "K": [jetty, cauldron]
  "B": [jetty, brazier]
  "b": [jetty, barrel]

  "1": [jetty, {prefab: spawner, spawner: reedling}]
  "2": [jetty, {prefab: spawner, spawner: {choices: reedling elder, interval: 3min}}]

floors:
  7: |2
       ;≈≈≈====≈≈;
     ;≈@≈≈≈====≈@≈≈;
     ≈====≈====≈====≈
    ;≈====@====≈====≈
    ≈≈====≈b=2=≈====@
    @≈====≈====≈====≈
    ====1====K===1==≈
    =======B===B====;
    jjjjjjj==1==jjjj≈
     ;≈@≈≈≈jjHjj≈@≈;
       ;≈≈@≈≈H≈≈≈;

place:
  - {at: [174, 115, 7], prefab: reed hut}
  - {at: [179, 113, 7], prefab: reed hut}
  - {at: [184, 115, 7], prefab: reed hut}
  - {at: [181, 114, 7], prefab: chest, quest_chest: 17, contains: [warding amulet, pearl]}
