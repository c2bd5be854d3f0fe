# Behind the abbey's gate and down its stairs: the garden where the moonflower grows.
origin: [77, 30]
dress: true

legend:
  "%": bedrock
  "#": [marble floor, temple wall]
  "b": [marble floor, temple wall, blue banner]
  "_": marble floor
  "<": [marble floor, stone stairs up]
  "I": [marble floor, pillar]
  "S": [marble floor, statue]
  "!": [marble floor, candles]
  ".": grass
  "'": [grass, flowers]
  "g": [grass, glowcaps]
  "*": [grass, crystals]
  "Y": [grass, birch]
  "~": water
  "@": [water, lily pads]

floors:
  8: |
    %%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%
    %%%%#b###b#%%%%
    %%%%#_!__!#%%%%
    %%%%#__<__#%%%%
    %#b##_____##b#%
    %#S_I_____I_S#%
    %#___________#%
    %#_*g.'.'.g*_#%
    %#_Y.~'.'@.'_#%
    %#_'~@g.g~~Y_#%
    %#_g~~~@~~~g_#%
    %#_*'.~~~.'*_#%
    %#!_________!#%
    %#############%
    %%%%%%%%%%%%%%%

place:
  - {at: [84, 40, 8], prefab: moonflower bed}
  - {at: [82, 33, 8], prefab: chest, quest_chest: 14, contains: [shield, {prefab: health potion, count: 2}]}
