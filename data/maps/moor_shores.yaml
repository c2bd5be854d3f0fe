# The water's edge, laid over moor.yaml.
origin: [124, 92]

legend:
  "^": shore north
  ">": shore east
  "v": shore south
  "<": shore west
  "7": [shore north, shore east]
  "J": [shore south, shore east]
  "L": [shore south, shore west]
  "F": [shore north, shore west]
  "'": shore north-east
  ",": shore south-east
  ".": shore south-west
  "`": shore north-west

floors:
  7: |2
               ,vvvvvvvvvvvvvvvvvvvvv.
            ,vvJ                     Lvvv.
          ,vJ                            Lvv.
        ,vJ                                 Lv.
       ,J                                     L.
      ,J                                       L.
     ,J                                         L.
     >                                           L.
    ,J                                            L.
    >                                              <
    >                                              <
    >                                              L.
    >                                               <
    >                                               <
                                                    <
    >                                               <
    >                                               <
    >                                               <
    >                                               <
    >                                               <
    >                                              F`
    >                                              <
    '7                                            F`
     '7                                          F`
      '7                                       F^`
       '^7                                   F^`
         '^7                             F^^^`
           '^^^^7                 F^^^^^^`
                '^^^^^^^^^^^^^^^^^`
