# Harrow Wood, in the north-west, for levels 3 to 7.
# The blanks are the neighbouring regions, and what is in places/.
origin: [50, 5]
dress: true

legend:
  "~": water
  "@": [water, lily pads]
  "d": [water, toadstools]
  ".": forest floor
  "f": [forest floor, fern]
  "T": [forest floor, oak]
  ",": [forest floor, tall grass]
  "A": [forest floor, pine]
  "&": [forest floor, shrub]
  "Y": [forest floor, birch]
  "t": [forest floor, toadstools]
  "*": [forest floor, bush]
  "l": [forest floor, fallen log]
  "u": [forest floor, stump]
  ";": [forest floor, reeds]
  "c": [forest floor, copper beech]
  "W": [forest floor, willow]
  "-": grass
  "'": [grass, flowers]
  "a": [grass, tall grass]
  "b": [grass, birch]
  "C": [grass, copper beech]
  "O": [grass, toadstools]
  "B": [grass, bush]
  "S": [grass, shrub]
  "k": [grass, oak]
  ":": path
  "_": sand
  "p": [sand, pebbles]
  "o": [sand, boulder]
  "s": [sand, shrub]
  "F": [rock, fern]

  "1": [forest floor, {prefab: spawner, spawner: bandit}]
  "2": [grass, {prefab: spawner, spawner: field rat}]
  "3": [forest floor, {prefab: spawner, spawner: moor hound}]
  "4": [forest floor, {prefab: spawner, spawner: wild boar}]

floors:
  7: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~__
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~*____
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~_p___~~~~~~~~~~~~~~~~~~~~AAfaF
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~os~~~~~__o_p___f~~~~~~~~~~~~~~~~~~..A'
    ~~~~~~~~~~~~~~~~~~~~~~~~~~____o_~~~~p___---T*&A.~~~~~~~~~~~~~~~~.AA-
    ~~~~~~~~~~~~~~~~~~~~~~~~~o______~~~~__A,-bb4A,..A~~~~~~~~~~~~~~~,..A
    ~~~~~~~~~~~~~~~~~~~~~~~d-Ofc4A,______ffA.,Af.ATf.~~~~~AA&&T&T.3lfA.A
    ~~~~~~~~~~~~~~~~~~~~~~d---OAfftT___of.A&fA&..,.,A~~~~~A&T&TT&T.f....
    ~~~~~~~~~~~~~~~~~~~~o-O---O-'T.T____.A,AA&..ffAf,,~~~~,.TT&YT,.f,...
    ~~~~~~~~~~~~~~~~~~~~_O-----O'f.l.ffA..ftA..fAff,.A&~~~.A.4Y&.T.TTf,T
    ~~~~~~~~~~~~~~~~~~~~_-O---O-'TfTuTA&uAT&,,ff*.fA.*A~~...,,f.t...f.f.
    ~~~~~~~~~~~~~~~~~~~~_pO---O.T.T..,'&..AA.fAA&&A&A.A...
    ~~~~~~~~~~~~~~~~~~~~p_lt.tA.Tf...-b'*.ffff*.&A&A.....,              .
    ~~~~~~~~~~~~~~~~~~~.&.-b,.f,,,.,-a-a.ff.A&f.AA&&T&,..,              ,.
    ~~~~~~~~~~~~~~~~~~Aa-:-C-T&Tf.         .f.fuu.AA,,....              .fA
    ~~~~~~~~~~~~~~~~T&A-::-a-a-.T-         'C-'...A&T.,.A.              .A.
    ~~~~~~~~~~~~~~~A.Tf'::'-   ---         '-'   -..Y..TT.              ,tA.
    ~~~~~~~~~~~~~~__ff*-:---    -a         a-    '-f&f.f&.              .A&&
    ~~~~~~~~~~~~~~_p.,f::''-                     --b.,.Y&.              ..Tfl
    ~~~~~~~~~~~~~~~_TT.::'--'a                 '----f.Y&T.              ....TT
    ~~~~~~~~~~~~~~~_.ff::-'Ta-                 'a--lYY&Tff              ffT.fT
    ~~~~~~~~~~~~~~~_TT-:--f'b-                 --B-..Tff...f..t.::..f..fffTlTf
    ~~~~~~~~~~~~~~~_C-.:'b'b'-                 -'a'-T&T.Tff.f.,f::,..fcfc3..&t
    ~~~~~~~~~~~~~~~_--.:.'''Ca                 a--~~@~.ffu4ff.ff::ff.ftc.....&
    ~~~~~~~~~~~~~~~_-'.:tb'---                 '-~~~~~~;B.f.,ff::f,*,c&&T...TTf
    ~~~~~~~~~~~~~~~_T't:f--aa'                 -C~@~~~~~TfWffT.::.&f.,lTf,..T.,
    ~~~~~~~~~~~~~~~_T..::-a---                 '~~~~~~~~@;WtT.::fc,.,.T.*.tTf.Y
    ~~~~~~~~~~~~~~~.ff.::a--                     ~~~@~~@~;,.&.:,ffff1.&fflfT.,.
    ~~~~~~~~~~~~~~~~4..::-b-                     ~~~~@~~.u...f:.cfff.Tff.T..TT~
    ~~~~~~~~~~~~~~~~_YY-:---   '             -   -;;~~~.f4ff,.::....ff..T.Tf..~
    ~~~~~~~~~~~~~~~~_p*'::-a-----           '''--f,fTf..Wt&-b'::tT,.*Tf..fT,fT~
    ~~~~~~~~~~~~~~~~__Y'-:-----C-'-''-::-----a''TfTf.fTf.ffBa-f::...,.4.tffT..~
    ~~~~~~~~~~~~~~~~~_.Ca::---a---''--::---a'--Tf-b.fT..lTT'-,&f::f..&*.,TTfT;~
    ~~~~~~~~~~~~~~~~~fY-a-::..baa--b--::a-'C'aT&T'-tffT,,.,.f*ff.:.....,T&T   ;
    ~~~~~~~~~~~~~~~~~~YY...:::f-a---C-:::-''-CT&TT,Tf.&..f...f,ff:ffff..TT     ;
    ~~~~~~~~~~~~~~~~~~&YYf.f::::--a-f::::::.---ff.f,....f..,,fTf::..f.f..f
    ~~~~~~~~~~~~~~~~~~Y...,..f:::::::::::::::::::::::::::..,.&f::f..ft.YfT
    ~~~~~~~~~~~~~~~~~~t,f*f,.Y..-'-------'f::::::::::::::::.,.       T&Tf
    ~~~~~~~~~~~~~~~~~~~.Y&Y.YY&f--B'''a---k--'a--.f,ff,f
    ~~~~~~~~~~~~~~~~~~~~&*,YffYfTfTa-aB-C-----b-Tf,.f..
    ~~~~~~~~~~~~~~~~~~~~~.,.4Yf.T  ua-b-------a-T,,
    ~~~~~~~~~~~~~~~~~~~~~&.Yf       ---Ba-..--B,...
    ~~~~~~~~~~~~~~~~~~~~~~f.        ---B......T,T..
    ~~~~~~~~~~~~~~~~~~~~~~&         C--bT.....fT...
    ~~~~~~~~~~~~~~~~~~~~~.          -CCSbf...YTf.
    ~~~~~~~~~~~~~~~~~~~~_            '-b-b..YuT.
    ~~~~~~~~~~~~~~                     --2.Y
    ~~~~~~~~~
     ~~~

place:
  - {at: [104, 53, 7], prefab: signpost, inscription: "West: the abbey. Boars charge, so keep to the road."}
  - {at: [112, 54, 7], prefab: signpost, inscription: "TURN BACK. This path is ours, and so is what you carry."}
  - {at: [89, 59, 7], prefab: camp}

  # In the ring of toadstools, beyond the end of the west trail.
  - {at: [74, 27, 7], prefab: chest, quest_chest: 20, contains: [ring, {prefab: mushroom, count: 5}]}
