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
  "c": [forest floor, copper beech]
  ";": [forest floor, reeds]
  "W": [forest floor, willow]
  "-": grass
  "'": [grass, flowers]
  "a": [grass, tall grass]
  "b": [grass, birch]
  "C": [grass, copper beech]
  "O": [grass, toadstools]
  "B": [grass, bush]
  "S": [grass, shrub]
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
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~_p___~~~~~~~~~~~~~~~~~~~~AAAaF
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~os~~~~~__o_p___f~~~~~~~~~~~~~~~~~~..A'
    ~~~~~~~~~~~~~~~~~~~~~~~~~~____o_~~~~p___---T*&A.~~~~~~~~~~~~~~~~.AA-
    ~~~~~~~~~~~~~~~~~~~~~~~~~o______~~~~__A,-bb&A,..A~~~~~~~~~~~~~~~,..A
    ~~~~~~~~~~~~~~~~~~~~~~~d-Ofc,A4______ffA.4AA.ATf.~~~~~AAA&T&T.3lfA.A
    ~~~~~~~~~~~~~~~~~~~~~~d---OAfftT___of.AAfAA..,.,A~~~~~A&T&TT&T.f....
    ~~~~~~~~~~~~~~~~~~~~o-O---O-'T.T____.A,AAT..ffAf,,~~~~,.TT&YT,.f,...
    ~~~~~~~~~~~~~~~~~~~~_O-----O'f.l.ffA..ftA..fAff,.A&~~~.A..YY.T.TTf,T
    ~~~~~~~~~~~~~~~~~~~~_-O---O-'TfTuTA&uATA,,ff*.fA.*A~~...,,f.t...f.f.
    ~~~~~~~~~~~~~~~~~~~~_pO---O.T&T..,'&..AA.fAAA&A&A.A...
    ~~~~~~~~~~~~~~~~~~~~p_lt.tA.TT...-b'*.Afff*.&A&A.....,              .
    ~~~~~~~~~~~~~~~~~~~4&.-b,.f,,,.,-a-a.ff.AAf.AAA&TA,..,              ,.
    ~~~~~~~~~~~~~~~~~~Aa-:-C-T&TT.         .f.fuu.AA,,....              .fA
    ~~~~~~~~~~~~~~~~TAA-::-a-a-.T-         'C-'...AAT.,.A.              .A.
    ~~~~~~~~~~~~~~~A.TT'::'-   ---         '-'   -..Y..TT.              ,tA.
    ~~~~~~~~~~~~~~__ff*-:---    -a         a-    '-fYf.fT.              .A&&
    ~~~~~~~~~~~~~~_p.,f::''-                     --b.,.YT.              ..TTl
    ~~~~~~~~~~~~~~~_TT.::'--'a                 '----f.Y&T.              ....TT
    ~~~~~~~~~~~~~~~_.4f::-'Ta-                 'a--lYYYTTf              ffT.fT
    ~~~~~~~~~~~~~~~_TT-:--f'b-                 --B-..Tf4...f..t.::..f..fffTlTf
    ~~~~~~~~~~~~~~~_C-.:'b'b'-                 -'a'-TWT.Tff.f.,f::,..fcfc3..&t
    ~~~~~~~~~~~~~~~_--.:.'''Ca                 a--~~@~.ffu.ff.ff::ff.ftc.....&
    ~~~~~~~~~~~~~~~_-'.:tb'---                 '-~~~~~~;B.f.,ff::f,*,cc&T...TT
    ~~~~~~~~~~~~~~~_T't:f--aa'                 -C~@~~~~~TfWffT.::.&f.,lTT,..T.,
    ~~~~~~~~~~~~~~~_T..::-a---                 '~~~~~~~~@;WtT.::fc,.,.T.*.tTTTY
    ~~~~~~~~~~~~~~~.ff.::a--                     ~~~@~~@~;,.&.:,ffff1.&fflf..,.
    ~~~~~~~~~~~~~~~~,..::-b-                     ~~~~@~~.u...f:.cfff.Tff.Tu&TT~
    ~~~~~~~~~~~~~~~~_YY-:---   '             -   -;;~~~.f4ff,.::....ff..T.TT..~
    ~~~~~~~~~~~~~~~~_p*'::-a-----           '''--f,fTT..Wt&-b'::tT,.*Tf..f.,fT~
    ~~~~~~~~~~~~~~~~__Y'-:-----C-'-'':::-----a''TfTf.fTf.ffBa-f::...,.4.tffT..~
    ~~~~~~~~~~~~~~~~~_.Ca::---a---''--::---a'--Tf-b.fT..lTT'-,&f::f..&*.,TTfT;~
    ~~~~~~~~~~~~~~~~~fY-a-::..baa--b--::a-'C'aTTT'-tffT,,.,.f*ff.:.....,T&T   ;
    ~~~~~~~~~~~~~~~~~~YY...:::f-a---C--::-''-CTTTT,Tf.f..f...f,ff:ffff..TT     ;
    ~~~~~~~~~~~~~~~~~~&YYY.f::::--a-f::::::.---ff.f,.::.f..,,fTf::..f.f..f
    ~~~~~~~~~~~~~~~~~~Y...,..f::::::::::::::::::::::::::::.,.&f::f..ft.YTT
    ~~~~~~~~~~~~~~~~~~t,Y*f,.Y..-'-------':::::::::::f::::::,.       TTTT
    ~~~~~~~~~~~~~~~~~~~.YYY.YYYf--B'''a------':--.f,fT,f
    ~~~~~~~~~~~~~~~~~~~~&*,YY&YfTfTa-aB-----a---..,.f..
    ~~~~~~~~~~~~~~~~~~~~~.,.4Yf.T  ua-b--'-C----..,
    ~~~~~~~~~~~~~~~~~~~~~&.Yf       ---Ba'T4---....
    ~~~~~~~~~~~~~~~~~~~~~~f.        ---B.TTTT......
    ~~~~~~~~~~~~~~~~~~~~~~&         C--bT&T&Y......
    ~~~~~~~~~~~~~~~~~~~~~.          -CCSbT...YTT.
    ~~~~~~~~~~~~~~~~~~~~_            '-b-b..YuT.
    ~~~~~~~~~~~~~~                     --2.Y
    ~~~~~~~~~
     ~~~

place:
  - {at: [104, 53, 7], prefab: signpost, inscription: "West: the abbey. Boars charge, so keep to the road."}
  - {at: [112, 54, 7], prefab: signpost, inscription: "TURN BACK. This path is ours, and so is what you carry."}
  - {at: [93, 59, 7], prefab: camp}

  # In the ring of toadstools, beyond the end of the west trail.
  - {at: [74, 27, 7], prefab: chest, quest_chest: 20, contains: [ring, {prefab: mushroom, count: 5}]}
