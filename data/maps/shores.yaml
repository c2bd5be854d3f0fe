# The water's edge, laid over island.yaml so that that file stays easy to read.
origin: [78, 85]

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
  # The 2 is the rows' indent, which YAML must be told when the first row starts with spaces.
  7: |2
                                     ,vvvv.
                                    ,J    L.
                 ,vvvvvvvvvv.       >      <
              ,vvJ          Lvv.    >      <
             ,J                L.   >      <
            ,J                  L.  '7    F`
            >                    L.  '^^^^`
           ,J                     L.
           >                       Lv.
           >                         Lv.
           >                           L.
          ,J                            L.
          >                              <
          >                              L.
          >                               <
          >                               <
          >                               <
          >                               <
          >                               <
          >                               <
          >                               <
          >
          >                               <
          >                               <
          '7                              <
           >                             F`
           >                             <
           '7                           F`
            '^7                       F^`
              '^^7                F^^^`
                 '^^^7         F^^`
                     '^^^^ ^^^^`
