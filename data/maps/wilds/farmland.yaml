# The meadows north of the town, for levels 1 to 3.
# The blanks are the neighbouring regions, and what is in places/.
origin: [53, 51]
dress: true

legend:
  ".": grass
  "'": [grass, flowers]
  ",": [grass, tall grass]
  "Y": [grass, birch]
  "&": [grass, shrub]
  ";": [grass, reeds]
  "P": [grass, apple tree]
  "*": [grass, bush]
  "T": [grass, oak]
  "W": [grass, willow]
  "m": [grass, mooring post]
  "b": [grass, boulder]
  "~": water
  "@": [water, lily pads]
  "j": [water, jetty piles]
  ":": path
  "_": sand
  "o": [sand, boulder]
  "p": [sand, pebbles]
  "s": [sand, shrub]
  "=": jetty

  "1": [grass, {prefab: spawner, spawner: field rat}]
  "2": [grass, {prefab: spawner, spawner: heath hare}]
  "3": [sand, {prefab: spawner, spawner: shore crab}]

floors:
  7: |2
                                                                        ..W
                                                                       *.'.'
                                                                       .Y.'W';~~
                                                                       &.',.''.~~
                                                           ::.'.''    ..Y&'',W.~~
                                                     '::::::''''''.,&Y'..Y.'.'~~~
                                                    ....:::....''..YY&Y.'''..;~~~
                              .'                         ::,.........2......;~~~~~
                          ,,,'...                        .::.*,.P..P..P..P..~~~~~;
                         ..&.,...                        ,::............,.,&~~~~;.
                        ,....,.''                        .:::'T.........1...~~~~;.
                       ....'...'b             ,.         ,,::...P..P..P..P.;~~~T&.
                      ,......&*2.'           ...         ,.::..'.,,.1.......~~~;..
               ~~~~~~_p...,.,..Y,'.Y     ..1...          ..::'''..,,.,..,..&~~~~,
          ~~~~~~~~~~oo.,,.,WY'.*.1&..,&,.Y'Y&'.            ::'..P,,P..P..P..T~~~
     ~~~~~~~~~~~~~~_o2...W..Y.Y.Y*Y*.,..,'''',.          .,::....,,,,,...'...~~~
    ~~~~~~~~~~~~~3__..Y.,~~.&..,.......,.'.'.''..,,..'....'::.....,,,.,,.....m~~
     ~~~~~~~~~~~~___W.~~~~~@..              .          ,.,.::....::::::::::::====
       ~~~~~~~~~~___;~~@~~@@;.              '          ,,,,::::::::::::::::::====
        ~~~~~~~~~p__W~@~~@~~;.              .          '.',:::::::..,....,...m.jjj
         ~~~~~~~~__o'.@@~@~~;.              .          ,.,.::.....'...........&~~~&
           ~~~~~~_o_...@@~~...              .          ....::..&''          .'.~~~
            ~~~~~___Y..,.,*'*.                         .''.::,...'          ''';~~
             ~~~~3___1.,.,.Y,.                         .''.::..'&.          .'..~~
               ~~_p__',.YY.2Y.                         ..Y.::.Y'.,          .,*Y~~
                ~____YY&Y,.Y,.                         .Y,,:::'Y..          ,,,T&~
                 sp__Y'*,1Y'',                        .,,:::::.*Y,          ,Y..&~~
                  o___.&Y&.''''''.'.' ''..,,'''...  ,.::::::::..Y,          ,,.,,,~
                   __  ''...::::..'.':....,..'....::::::::...::'&'          .,,,,.
                        ::::::::::::::::::..::::::::::...'&Y':::.'''...'...,,,.,
                        :::::..,:::::::::::::::::::.'..,.,..''::'.YY..'...T2',,
                        '''''T.T'.''...,..:::''..,,.T.T.,,..,.::.'.Y.'',..,,.'
                        ''......'........,,...................::.'''''''.,.,,

place:
  - {at: [113, 82, 7], prefab: signpost, inscription: "North: Hollin Farm and Issa's garden. South: Larkholm."}
  - {at: [111, 67, 7], prefab: signpost, inscription: "North: Harrow Wood and the abbey. East: the moor."}
  - {at: [123, 67, 7], prefab: signpost, inscription: "Hounds hunt over this bridge. Take a shield, or a friend."}
