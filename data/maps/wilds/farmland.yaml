# The meadows north of the town, for levels 1 to 3.
# The blanks are the neighbouring regions, and what is in places/.
origin: [53, 51]
dress: true

legend:
  ".": grass
  ",": [grass, tall grass]
  "'": [grass, flowers]
  "Y": [grass, birch]
  "&": [grass, shrub]
  ";": [grass, reeds]
  "P": [grass, apple tree]
  "*": [grass, bush]
  "W": [grass, willow]
  "T": [grass, oak]
  "o": [grass, boulder]
  "~": water
  "@": [water, lily pads]
  "j": [water, jetty piles]
  ":": path
  "_": sand
  "p": [sand, pebbles]
  "=": jetty

  "1": [grass, {prefab: spawner, spawner: field rat}]
  "2": [grass, {prefab: spawner, spawner: heath hare}]
  "3": [sand, {prefab: spawner, spawner: shore crab}]

floors:
  7: |2
                                                                        ..W
                                                                       *.,..
                                                                       .Y.'W,;~~
                                                                       Y.'...'.~~
                                                           ::.'.'.    ..Y&''.W.~~
                                                     .::::::,.'''..,&Y'..Y.'.,~~~
                                                    ....:::....''..YYYY.'''..;~~~
                              .'                         ::,.........2......;~~~~~
                          .,,,...                        .::.*,.P..P..P..P..~~~~~;
                         ..&.,...                        ,::............,.,&~~~~;.
                        ,....,..'                        .:::,T.........1...~~~~;.
                       ........'o             ,.         ,,::...P..P..P..P.;~~~TT.
                      ,......&*2.'           ...         ,.::..'.,,.1.......~~~;..
               ~~~~~~_p...,.,..Y.'.Y     ..1...          ..::'',..,,.,.....&~~~~.
          ~~~~~~~~~~__.,,..WY..*.1&..,&,.Y.Y&'.            ::'..P,,P..P..P..T~~~
     ~~~~~~~~~~~~~~__2...W..Y.Y.Y*Y*.,..,''''..          ..::....,,,,,...'...~~~
    ~~~~~~~~~~~~~3__..,.,~~.W..,.......,.'.'.''..,,.......'::.....,,,.,,.....'~~
     ~~~~~~~~~~~~___W.~~~~~@..              .          ,.,.::....::::::::::::====
       ~~~~~~~~~~___;~~@~~@@;.              .          ,,,,::::::::::::::::::====
        ~~~~~~~~~p__W~@~~@~~;.              .          '.,,:::::::..,....,.....jjj
         ~~~~~~~~___..@@~@~~;.              .          ,.,.::.....,...........&~~~&
           ~~~~~~___...@@~~...              .          ....::..&..          .'.~~~
            ~~~~~___'..,.,*'*.                         .'..::,...'          ''.;~~
             ~~~~3___1.,.,.Y,.                         .'..::..'&.          ....~~
               ~~_p__...YY.2Y.                         ....::.Y..,          ....~~
                ~____YYYY,.Y..                         .Y,,:::.Y..          ,,,..~
                 _p__Y'*,1Y.'.                        .,,:::::.*Y,          ,,...~~
                  ____.&Y&.'.''''.... ''..,,.''.  ..::::::::::..Y,          ,,.,,,~
                   __  .....::::..'.'.....,.......::::::::...::'Y'          .,,,..
                        ::::::::::::::::::..::::::::::...,&Y.:::.''........,,,.,
                        :::::..,:::::::::::::::::::....,.,..',::'.YY..'...T2,,,
                        '.'.'T..'.,,...,..:::''..,,.....,,....::.'.Y.'....,,.'
                        ''......'........,,...................::.'''''''.,.,,

place:
  - {at: [113, 82, 7], prefab: signpost, inscription: "North: Hollin Farm and Issa's garden. South: Larkholm."}
  - {at: [111, 67, 7], prefab: signpost, inscription: "North: Harrow Wood and the abbey. East: the moor."}
  - {at: [123, 67, 7], prefab: signpost, inscription: "Hounds hunt over this bridge. Take a shield, or a friend."}
