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
  "g": [moor grass, glowcaps]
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
                                  ho&#
                                  h`&hh
                                   hh.h.
                                   .......
                                   .```&.h`hh   hh
               hA`                 ..`o`..hhh`h.hhhA
     ~.       :.`.&               .`3...A...h....h.hh`h:.   ~~~~~
     ~h#     :::..h..&           hh..`.....`h``.hohh.h::..__~~~~~~~
     ~`.h   ..::...`.`.        hhh.hh.`.&....``.hh.hhh:...__~~~~~~~~~~             ~~
      `h...hh.:::...`..      .2..hhhA.`.A..A&...hhhhh::.A.h.o.~~~~~~~~~~~~~~~~~~~~~~~
      h...&hhAh:::..&&hh   ..`...`....&...A.hh....hh.::h.hhh.h.B~~~~~~~~~~~~~~~~~~~~~
      ....h..A&h::.``....h&...X`....oo..`..&&Ah`.h&hh:`A..hhhh..~~~~~~~~~~~~~~~~~~~~~
      h.--..A.h..::`.`2.`.h....A``.p-p-..`hh....2ohhh:hhhh&hh.h._~~~~~~~~~~~~~~~~~~~~
      .-pb.A2..hh::..&....`.h&..o`.--p       `.`.hhA.:h..hhoh.h__~~~~~~~~~~~~~~~~~~~~
      .p--.```.o.:::.`&X``.```.`...-           ..`h.h::hhh.hXh.__~~~~~~~~~~~~~~~~~~~~
     .`-pohA.X..`:::`h.@@@@...`....             h`hh.::hhhhhh2h_O~~~~~~~~~~~~~~~~~~~~
    h.hh..A.&AhAh::hh`~~~@~~@.Xh.h.             .hhhhh:.&h.hhhA__~~~~~~~~~~~~~~~~~~~~
    ~oh.h&..X.hhh::.h;~~~~~~~~2Ahh               ..h..:.ohhh..hhh~~~~~~~~~~~~~~~~~~~~
    ~hmhh...Ao...::hh.~~~~~~~@`hh.               h.h.`:hhohhh.Xh.A~~~~~~~~~~~~~~~~~~~
     ==:::::.``.:::...b-;hh;.hh...               .&.``:..h...Ahhh.h.~~BB~~~~~~~~~~~~~
     ==:::::::::::`----bpp-bh.hhhh               2A&`::`....oh`&.hh.A_~~~~~~~~~~~~~~~
      m....`::::::---pbp--p--h``h.               ....:.....hh.h...A.I__~~~~~~~~~~~~~~
       Ah..A``:::::p--p-bbb-hhhXh..             ..&.::h```..hhhhh..h.._~~~~~~~~~~~~~~
        &.&.`Ahh:::::----2..``h`hh.             h&.::....o..       `.._~~~~~~~~~~~~~~
         A.A&hh.hh::::p-...`.`X..h.h.         h.h.::.&......       .A..~~~~~~~~~~~~~~
          .`hAhh&A`-:::::..``...h.hhh...::..hhhhh::.h.h.hh.        ...h~~~~~~~~~~~~~~
           I.&.h.hh`..::::::.`..h.A&h..::::::::::::::::::::        h...h~~~~~~~~~~~~~
            h`A.A`...Ahh:::::::::..h:::::.....hhhhhhhhh.``h       ...hh&~~~~~~~~~~~~~
             1&..&`A.hAh.`.:::::::::::::....`hh.ohhh&hh.`...       ....~~~~~~~~~~~~~~
              `AA.h..h.h.ho.h.::::::hhh...A`..h.h.Ahhh..`h..       ..h.~~~~~~~~~~~~~~
               ...A``.......`h:::.hhAhh..o``&.`..hh.h.hh..`.hhh..`.hh.`~~~~~~~~~~~~~~
                ..2.A`h.....hh::hh.hh&.....I..`2`.hh&.....`oh.h....`.``B~~~~~~~~~~~~~
                ....&A---...o.::hhhhhh.......`h.A.hh`o....hhhhh.`3.h~~~~~~~~~~~~~~~~~
                .h.`h-----...::.A...2hhh.o`..`.&h.&Ahhhhhhh..hh...hB~~~~~~~~~~~~~~~~~
               A.h&..pp----..::--b-hhh...`...```@~@~@;.hh`.`A`.h.X~~~~~~~~~~~~~~~~~~~
               h.hh..--b-p-hh::--b-1hh..h.h.h`@~~~~~~@~;hh..`A..h.~~~~~~~~~~~~~~~~~~~
               ..o...pb-b-...::---p...`..hIh..~~~@~~~@~hh&&..A..`~~~~~~~~~~~~~~~~~~~~
               A..h.hhhh....h::,     .h.I...I.h~~@~~~~;hh.h.&...&~~~~~~~~~~~~~~~~~~~~
                h.h.hhhhh..``         h...g....`~~~~~;h...2hh.ho&~~~~~~~~~~~~~~~~~~~~
                  ..`hhh               I.g*g.I.bb-....o`h`.hhh.`~~~~~~~~~~~~~~~~~~~~~
                    hhh                 h.g.hhhp-p...oh....hhhh~~~~~~~~~~~~~~~~~~~~~~
                                        Ih..Ihhbb--..`.oo.Ihhh~~~~~~~~~~~~~~~~~~~~~~~
                                         hIh..b--p-h.&``...h.~~~~~~~~~~   ~~~~~~~~~~~
                                         ..h.bbp   hh.`....~~~~~~~~             ~~~~~
                                         h--               ~~~

place:
  - {at: [144, 70, 7], prefab: signpost, inscription: "North: the Crags. East: the barrow. West: Hollin Farm."}
  - {at: [163, 74, 7], prefab: signpost, inscription: "The barrow. Take a torch and potions. Level 6 or more."}
  - {at: [181, 62, 7], prefab: signpost, inscription: "The Cinders. A DRAKE lives here. Under level 25, go home."}
  - {at: [150, 81, 7], prefab: camp}
