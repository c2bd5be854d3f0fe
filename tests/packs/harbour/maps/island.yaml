# The island at ground level: the temple and its square, the house, the storehouse, the woods and the islet.
# The bridge in the east leads to moor.yaml.
origin: [78, 80]

legend:
  "~": water
  ".": grass
  ",": [grass, tall grass]
  '"': [grass, flowers]
  "T": [grass, oak]
  "A": [grass, pine]
  "*": [grass, bush]
  "o": [grass, boulder]
  "O": hole
  ":": path
  "=": road
  "L": [road, lamp]
  "W": [road, well]
  "H": jetty

  # The temple.
  "#": [marble floor, temple wall]
  "_": [marble floor, protection zone]
  "I": [marble floor, protection zone, pillar]
  "a": [marble floor, protection zone, altar]
  "f": [marble floor, protection zone, brazier]

  # The house. Its other floors are in upstairs.yaml.
  "B": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "D": [wooden floor, doorway]
  "-": wooden floor
  "^": [wooden floor, stairs up]
  "r": [wooden floor, rug]
  "t": [wooden floor, table]
  "b": [wooden floor, barrel]

  # The storehouse.
  "+": [wooden floor, door]
  "h": [wooden floor, hook wall]
  "c": [wooden floor, chair]
  "U": [wooden floor, dustbin]

floors:
  7: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.A..~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..".T.~~~~~~~
    ~~~~~~~~~~~~~~..T.....,A~~~~~~~~~......~~~~~~~
    ~~~~~~~~~~~...,.A..........~~~~~~.,..".~~~~~~~
    ~~~~~~~~~~.....AA.,....T.A..~~~~~~..o.~~~~~~~~
    ~~~~~~~~~.,AT...,........,,A.~~~~~~~~~~~~~~~~~
    ~~~~~~~~~,.....::::::A...,.T.A~~~~~~~~~~~~~~~~
    ~~~~~~~~......,:TA..,.A,.A,A...~~~~~~~~~~~~~~~
    ~~~~~~~~T.A..,.:A.,,.T...,.......~~~~~~~~~~~~~
    ~~~~~~~~...T...:....".,"...".===.".~~~~~~~~~~~
    ~~~~~~~~."T*T,.:.###########.===*...~~~~~~~~~~
    ~~~~~~~.T..*..T:.#_f__a__f_#.===.....~~~~~~~~~
    ~~~~~~~."...T..:.#_________#.":*..T..~~~~~~~~~
    ~~~~~~~.BBwBwBB:.#_I_____I_#..:.T...T.~~~~~~~~
    ~~~~~~~.B----bB:.#_________#..:,......~~~~~~~~
    ~~~~~~~.B^----B:"#_________#..:.T,,...~~~~~~~~
    ~~~~~~~.B--r-tB:.#_I_____I_#,.:......T~~~~~~~~
    ~~~~~~~.B-----B:.####___####..:.......~~~~~~~~
    ~~~~~~~.BwBDBwB:.."*L===L*".".:..TT..,~~~~~~~~
    ~~~~~~~.*".:.".:,===========..:o.,.T..~~~~~~~~
    ~~~~~~~.,..::::::===========::::::::::HHHHHHHH
    ~~~~~~~."BBBhBwB+BB=======......:.....~~~~~~~~
    ~~~~~~~,.BU--ct---B===W===..,...O...".~~~~~~~~
    ~~~~~~~~.B--------B=======.."....o....~~~~~~~~
    ~~~~~~~~.BB-BB-BB-BL=====L...."......~~~~~~~~~
    ~~~~~~~~.B--B--B--B.".:.*"..*......."~~~~~~~~~
    ~~~~~~~~~BBBBBBBBBB...:.,T*....."...~~~~~~~~~~
    ~~~~~~~~~~~....T......:.,"T"."....~~~~~~~~~~~~
    ~~~~~~~~~~~~~~.......,:,.T.T".~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~..T.:....~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~H~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~H~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~H~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

place:
  # In the temple. The switch is a ground, so it takes the marble's place.
  - {at: [102, 100, 7], prefab: lever}
  - {at: [98, 100, 7], prefab: pressure switch}
  - {at: [100, 97, 7], prefab: vial, liquid: water}
  - {at: [96, 102, 7], prefab: locker}
  - {at: [104, 102, 7], prefab: locker}

  # On the square. The grate and the holes all lead to cellar.yaml.
  - at: [97, 107, 7]
    prefab: sign
    inscription: "Welcome to Larkholm. West: the house and the storehouse. East: the cellar, the teleport and the moor."
  - {at: [104, 106, 7], prefab: grate}
  - {at: [102, 108, 7], prefab: coin, count: 12}
  - {at: [105, 108, 7], prefab: stone pile}
  - {at: [106, 108, 7], prefab: cracked earth}

  # In the house.
  - {at: [91, 102, 7], prefab: apple, count: 3}

  # In the storehouse. The key opens the way to the quest chest, and that the quest door.
  - at: [95, 108, 7]
    prefab: chest
    contains:
      [cap, amulet, shield, sword, trousers, boots, {prefab: arrow, count: 30}, pick, letter, banner,
       {prefab: book, inscription: Dig east of the well. Take a rope.}]
  - {at: [92, 108, 7], prefab: key, action: 12}
  - {at: [89, 110, 7], prefab: locked door, action: 12}
  - {at: [88, 111, 7], prefab: chest, quest_chest: 1, contains: [ring, {prefab: platinum coin, count: 2}]}
  - {at: [92, 110, 7], prefab: level door, action: 1002}
  - {at: [91, 111, 7], prefab: crystal coin}
  - {at: [95, 110, 7], prefab: quest door, action: 1}
  - {at: [94, 111, 7], prefab: greatsword}

  # To the islet and back. Each leads beside the other, never onto it.
  - {at: [108, 96, 7], prefab: teleport, teleport: {destination: [113, 88, 7]}}
  - {at: [114, 88, 7], prefab: teleport, teleport: {destination: [108, 97, 7]}}
  - {at: [112, 88, 7], prefab: sword}
