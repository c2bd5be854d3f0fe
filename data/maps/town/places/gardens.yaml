# All that grows between the buildings.
origin: [72, 84]

legend:
  "T": oak
  "A": pine
  "i": birch
  "a": apple tree
  "C": copper beech
  "w": willow
  "*": bush
  "o": shrub
  '"': flowers
  ",": tall grass
  "%": cabbages
  "v": wheat

floors:
  7: |
    ,             ,    ,   "    " ,    ", ,    , ,"
            A      "        o*o*o                        ,
                   A       * " "  i           ,          ,
    ,       ,      ,       "",  ,"            A         i
     i                     o    "o
                   ,       ""    "        *
     ,                     * " ,"""           "         ,
      "*" ""  "" *"                       ,             ,,
    "A                                                  ,
       "                                                ""
     ,                      ""o"""o"" o",,    "*" a "" aT,
      ,          %%% vvv"              i"*    "    ,   , ,
     T         a %%% vvv"             "" "
      ,,   ,   ,                         ,,  "
    "                                                    "
      i                               "      "           "
                                          "             *
    ,          ,                      "      "
     T C                                  "  ,
     ,
      ,*
        "     "  ""    "                        ""    "


             "  "*""o"*,                      "o""*, ,
       , ",, " *                                      " T
     *"      % "                                        ""
             % "                                       a
    ,T       % o                                     "  *"
     ,       " "                                      a "
    "        * "                                     " ,o
                       ,                               ,
    , i,""                                            "w
      ,,  ,                                           "
     ,                                                 ",
