# What lines the streets: gates, lamps, gardens, the graveyard and the training yard.
origin: [72, 84]
dress: true

legend:
  "L": lamp
  "f": brazier
  "_": bench
  "h": hay bale
  "-": low wall
  "I": stone pillar
  "Y": stone statue
  "g": gravestone
  "+": fence
  "#": hedge
  "T": oak
  "A": pine
  "i": birch
  "a": apple tree
  "C": copper beech
  "w": willow
  "*": bush
  "o": shrub
  "\"": flowers
  ",": tall grass
  "%": cabbages
  "v": wheat

floors:
  7: |
    ,             ,    ,   "    " ,    ", ,    , ,"
            A      "        o*o*o         I  I           ,
                   A       *g"Y"g i       f  f,          ,
    ,       ,      ,       "",  ,"            A         i
     i                     og  g"o
                   ,       ""g  g"        *
     ,                     *_" ,"""           "         ,
      "*" ""L "" *"L        -- --         ,  L          ,,
    "A                            L                     ,
       "                   L                            ""
     , ++++ +++ ++++ ++++   ""o"""o"" o",,    "*" a "" aT,
      ,+         %%% vvv"              i"*    "    ,   , ,
     T +h      a %%% vvv"             "" "
      ,,   ,   ,                       _ ,,  "
    "                                     L              "
      i                               "      "           "
                                          "             *
    ,          ,                      "      "
     T C                                  "  ,
     ,
      ,*
     If "L    " L""    "                  L    L""    "fI


     If######"  "*""o"*,                      "o""*, , fI
       , ",, " *                                      " T
     *"      % "                                     h  ""
             % "                                     h a
    ,T       % o                                     "  *"
     ,       " "                                      a "
    "        * "                                   L " ,o
               L       ,                               ,
    , i,""                                            "w
      ,,  ,                                           "
     ,                                                 ",

place:
  - {at: [77, 95, 7], prefab: training post, training_post: sword}
  - {at: [81, 95, 7], prefab: training post, training_post: axe}
  - {at: [82, 95, 7], prefab: training post, training_post: club}

  - {at: [88, 94, 7], prefab: spawner, spawner: hen}
  - {at: [80, 95, 7], prefab: spawner, spawner: hen}

  - at: [78, 93, 7]
    prefab: sign
    inscription: "Training yard. Using a post logs you out, and you train while you are away."
  - {at: [110, 94, 7], prefab: sign, inscription: "Houses for sale. Stand at a door and say !house."}
  - {at: [113, 88, 7], prefab: sign, inscription: "North: Hollin Farm and the Harrow Wood."}
  - {at: [75, 105, 7], prefab: sign, inscription: "West: Gull Strand."}
  - {at: [122, 108, 7], prefab: sign, inscription: "East: the dunes, the lodge and the moor."}
