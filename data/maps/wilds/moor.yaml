# The moor, east of the river, for levels 4 to 8.
# The blanks are the neighbouring regions, and what is in places/.
origin: [129, 48]
dress: true

legend:
  ".": moor grass
  "h": [moor grass, heather]
  "`": [moor grass, dry grass]
  "A": [moor grass, pine]
  "&": [moor grass, shrub]
  "I": [moor grass, standing stone]
  ";": [moor grass, reeds]
  "b": [moor grass, boulder]
  "X": [moor grass, dead tree]
  "*": [moor grass, crystals]
  "~": water
  "@": [water, lily pads]
  "B": [water, boulder]
  ":": path
  "-": rock
  "p": [rock, pebbles]
  "o": [rock, boulder]
  "#": [rock, cliff]
  "_": sand
  "=": jetty
  ",": grass

  "1": [moor grass, {prefab: spawner, spawner: heath hare}]
  "2": [moor grass, {prefab: spawner, spawner: moor hound}]
  "3": [moor grass, {prefab: spawner, spawner: {choices: pack leader, interval: 2min}}]

floors:
  7: |2
                                   .##
                                  `b&#
                                  h.bhh
                                   h`.h.
                                   .......
                                   ..``.....h   hh
               ```                 ...``..hhh.h.hhhh
     ~.       :.`..               ......`...h....h.`h`h:.   ~~~~~
     ~h#     :::..h..&           hh...3.....```.hhhh.h::..__~~~~~~~
     ~...   ..::.....`.        hhh.h`.`.2....``.hh.hhh:...__~~~~~~~~~~             ~~
      ........:::...`..      .2..hhh..`.A..&.....hhhh::...h.b.~~~~~~~~~~~~~~~~~~~~~~~
      ....&hh.h:::..hX`h   ..`........X...A.hh....hh.::h.hhh.h.B~~~~~~~~~~~~~~~~~~~~~
      ....h..AAh::.``....hb...``........`..&hAh`.hhh`:.A..hhhh..~~~~~~~~~~~~~~~~~~~~~
      ..--..A....::`.`2.`.`....```.p-p-..`hh....2..hh:hhhhhhh.`._~~~~~~~~~~~~~~~~~~~~
      .-po.A2...h::..&....`.h`..``.--p       `.`.hhh.:h..h`.h.h__~~~~~~~~~~~~~~~~~~~~
      .p--.```...:::.``.`..``..`...-           ...h.h::`.h.hhh.__~~~~~~~~~~~~~~~~~~~~
     .`-pbhA.`....::`h.@@@@...`....             ..hh.::`hhhhh`h__~~~~~~~~~~~~~~~~~~~~
    h.h...&.&AhAh::...~~~@~~@....h.             .hhhhh:.&h.h..h__~~~~~~~~~~~~~~~~~~~~
    ~h........h`h::.h;~~~~~~~~;2h`               ..h..:.Ihh2..hhh~~~~~~~~~~~~~~~~~~~~
    ~`.hh...A....::hh.~~~~~~~@.hh.               h.h.`:.hIhh...h.h~~~~~~~~~~~~~~~~~~~
     ==:::::.``.:::...o-;.h;.hh...               ...``:.......hhh.h.~~BB~~~~~~~~~~~~~
     ==::::::::.::`----opp-oh.hhhh               2.I`::......h.h....A_~~~~~~~~~~~~~~~
      .....`::::::---pop--p--`..h.               ....:......h........__~~~~~~~~~~~~~~
       Ah..A``:::::p--p-ooo-.`hhh..             ....::h```..h`........_~~~~~~~~~~~~~~
        A.&..A..:::::----2..``..hh.             h&.::.......       ..._~~~~~~~~~~~~~~
         A.`&`h.hh::::p-...`.`I..h.h.         h...::.I......       .&..~~~~~~~~~~~~~~
          .``&hhbA.-:::::..``.....h`h...:::.hhhhh::...h....        ...h~~~~~~~~~~~~~~
           ..h.h..`...::::::.`..h..&...::::::::::::::::::::        h...h~~~~~~~~~~~~~
            h...``...Ahh:::::::::..h:::::.....hhhh.hhhh.``h       ...h`&~~~~~~~~~~~~~
             1...&`A.h&h.`.:::::::::::::....``h.hhhh&hh.`...       ....~~~~~~~~~~~~~~
              .hA.h......`.....:::::hhh...h`..h...hhhh..``3.       ..`.~~~~~~~~~~~~~~
               ....``........h:::..`Ahh..```..`..`h...hh....hhh..`.`h.`~~~~~~~~~~~~~~
                ..2.A`h.....hh::hh.h...........2`.hh`......Xh.h......``B~~~~~~~~~~~~~
                .....&---...h.::h`hh`........``.`.hh`......hhhh.`..h~~~~~~~~~~~~~~~~~
                .h.``-----...::.....2.hh..`..`..h......hhhh..hh...hB~~~~~~~~~~~~~~~~~
               A.hb..pp----..::--p-.h....`...```@~@~@;.hh2.`A`.h.I~~~~~~~~~~~~~~~~~~~
               h.``..--o-p-.`::--o-1h........`@~~~~~~@~;hh...&..2.~~~~~~~~~~~~~~~~~~~
               ..I...po-o-..:::---p...`...I...~~~@~~~@~hh&`..A..`~~~~~~~~~~~~~~~~~~~~
               A..h..h`h....`::,     ...I...I..~~@~~~~;h..h......~~~~~~~~~~~~~~~~~~~~
                h.`.h.hh....`         .........`~~~~~;h.....h..X.~~~~~~~~~~~~~~~~~~~~
                  ...hhh               I..*..I.oo-......h`.hhh..~~~~~~~~~~~~~~~~~~~~~
                    hh`                 .......p-p...I.....hhhh~~~~~~~~~~~~~~~~~~~~~~
                                        I...I..oo--..`..`..hhh~~~~~~~~~~~~~~~~~~~~~~~
                                         .I...o--p-h.&`......~~~~~~~~~~   ~~~~~~~~~~~
                                         ....oop   h`.`....~~~~~~~~             ~~~~~
                                         .--               ~~~

place:
  - {at: [144, 70, 7], prefab: signpost, inscription: "North: the Crags. East: the barrow. West: Hollin Farm."}
  - {at: [163, 74, 7], prefab: signpost, inscription: "The barrow. Take a torch and potions. Level 6 or more."}
  - {at: [181, 62, 7], prefab: signpost, inscription: "The Cinders. A DRAKE lives here. Under level 25, go home."}
  - {at: [150, 81, 7], prefab: camp}
