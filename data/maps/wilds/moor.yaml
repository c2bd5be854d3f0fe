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
  "o": [moor grass, boulder]
  "I": [moor grass, standing stone]
  "X": [moor grass, dead tree]
  ";": [moor grass, reeds]
  "m": [moor grass, mooring post]
  "*": [moor grass, crystals]
  "~": water
  "@": [water, lily pads]
  "B": [water, boulder]
  ":": path
  "-": rock
  "p": [rock, pebbles]
  "b": [rock, boulder]
  "#": [rock, cliff]
  "_": sand
  "O": [sand, boulder]
  "=": jetty
  ",": grass

  "1": [moor grass, {prefab: spawner, spawner: heath hare}]
  "2": [moor grass, {prefab: spawner, spawner: moor hound}]
  "3": [moor grass, {prefab: spawner, spawner: {choices: pack leader, interval: 2min}}]

floors:
  7: |2
                                   .##
                                  `o&#
                                  h.&hh
                                   h`.h.
                                   .......
                                   ..``&....h   hh
               `A`                 ...o`..hhh.h.hhhA
     ~.       :.`.&               ......A...h....h.`h`h:.   ~~~~~
     ~h#     :::..h..&           hh...3.....```.hohh.h::..__~~~~~~~
     ~...   ..::.....`.        hhh.h`.`2&....``.hh.hhh:...__~~~~~~~~~~             ~~
      ........:::...`..      .2..hhhA.`.A..A&....hhhh::.A.h.o.~~~~~~~~~~~~~~~~~~~~~~~
      ....&hhAh:::..&&`h   ..`........&...A.hh....hh.::h.hhh.h.B~~~~~~~~~~~~~~~~~~~~~
      ....h..AAh::.``....h&...X`....oo..`..&&Ah`.h&h`:.A..hhhh..~~~~~~~~~~~~~~~~~~~~~
      ..--..A....::`.`2.`.`....A``.p-p-..`hh....2o.hh:hhhh&hh.`._~~~~~~~~~~~~~~~~~~~~
      .-pb.A2...h::..&....`.h&..o`.--p       `.`.hhA.:h..h`oh.h__~~~~~~~~~~~~~~~~~~~~
      .p--.```.o.:::.`&X`..``..`...-           ...h.h::`.h.hXh.__~~~~~~~~~~~~~~~~~~~~
     .`-pohA.X....::`h.@@@@...`....             ..hh.::`hhhhh`h_O~~~~~~~~~~~~~~~~~~~~
    h.h...A.&AhAh::...~~~@~~@.X..h.             .hhhhh:.&h.h..A__~~~~~~~~~~~~~~~~~~~~
    ~o...&..X.h`h::.h;~~~~~~~~2Ah`               ..h..:.ohh2..hhh~~~~~~~~~~~~~~~~~~~~
    ~`mhh...Ao...::hh.~~~~~~~@.hh.               h.h.`:.hohh..Xh.A~~~~~~~~~~~~~~~~~~~
     ==:::::.``.:::...b-;.h;.hh...               .&.``:......Ahhh.h.~~BB~~~~~~~~~~~~~
     ==::::::::.::`----bpp-bh.hhhh               2A&`::.....oh.&....A_~~~~~~~~~~~~~~~
      m....`::::::---pbp--p--`..h.               ....:......h.....A.I__~~~~~~~~~~~~~~
       Ah..A``:::::p--p-bbb-.`hXh..             ..&.::h```..h`........_~~~~~~~~~~~~~~
        A.&..A..:::::----2..``..hh.             h&.::....o..       ..._~~~~~~~~~~~~~~
         A.A&`h.hh::::p-...`.`X..h.h.         h...::.&......       .A..~~~~~~~~~~~~~~
          .``Ahh&A.-:::::..``.....h`h...:::.hhhhh::...h....        ...h~~~~~~~~~~~~~~
           I.&.h..`...::::::.`..h.A&...::::::::::::::::::::        h...h~~~~~~~~~~~~~
            h.A.A`...Ahh:::::::::..h:::::.....hhhh.hhhh.``h       ...h`&~~~~~~~~~~~~~
             1&..&`A.hAh.`.:::::::::::::....``h.ohhh&hh.`...       ....~~~~~~~~~~~~~~
              .AA.h......`o....:::::hhh...A`..h...Ahhh..``3.       ..`.~~~~~~~~~~~~~~
               ...A``........h:::..`Ahh..o``&.`..`h...hh....hhh..`.`h.`~~~~~~~~~~~~~~
                ..2.A`h.....hh::hh.h.&.....I...2`.hh&......oh.h......``B~~~~~~~~~~~~~
                ....&A---...o.::h`hh`........``.A.hh`o.....hhhh.`..h~~~~~~~~~~~~~~~~~
                .h.``-----...::.A...2.hh.o`..`.&h.&A...hhhh..hh...hB~~~~~~~~~~~~~~~~~
               A.h&..pp----..::--b-.h....`...```@~@~@;.hh2.`A`.h.X~~~~~~~~~~~~~~~~~~~
               h.``..--b-p-.`::--b-1h........`@~~~~~~@~;hh...A..2.~~~~~~~~~~~~~~~~~~~
               ..o...pb-b-..:::---p...`...I...~~~@~~~@~hh&&..A..`~~~~~~~~~~~~~~~~~~~~
               A..h..h`h....`::,     ...I...I..~~@~~~~;h..h.&...&~~~~~~~~~~~~~~~~~~~~
                h.`.h.hh....`         .........`~~~~~;h.....h..o&~~~~~~~~~~~~~~~~~~~~
                  ...hhh               I..*..I.bb-....o.h`.hhh..~~~~~~~~~~~~~~~~~~~~~
                    hh`                 .......p-p...o.....hhhh~~~~~~~~~~~~~~~~~~~~~~
                                        I...I..bb--..`.oo.Ihhh~~~~~~~~~~~~~~~~~~~~~~~
                                         .I...b--p-h.&`......~~~~~~~~~~   ~~~~~~~~~~~
                                         ....bbp   h`.`....~~~~~~~~             ~~~~~
                                         .--               ~~~

place:
  - {at: [144, 70, 7], prefab: signpost, inscription: "North: the Crags. East: the barrow. West: Hollin Farm."}
  - {at: [163, 74, 7], prefab: signpost, inscription: "The barrow. Take a torch and potions. Level 6 or more."}
  - {at: [181, 62, 7], prefab: signpost, inscription: "The Cinders. A DRAKE lives here. Under level 25, go home."}
  - {at: [150, 81, 7], prefab: camp}
