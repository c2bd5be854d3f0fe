# What can be worn.
pictures:
  ring: |
    ..kkk..
    .kiuik.
    .kzuzk.
    kyk.kyk
    kyk.kzk
    .kyzzk.
    ..kkk..

items:
  cap: |
    ...kkkk...
    .kkOOookk.
    kOODOooopk
    kOOooooopk
    kPPPPPPPPk
    kok....kpk
    kkk....kkk

  amulet: |
    ..zyyyz..
    .y.....y.
    y.......y
    y.......y
    .y.....y.
    ..zkkkz..
    ..kYxxk..
    ..kxxrk..
    ...kkk...

  jerkin: |
    .kkkk..kkkk.
    kFFFfkkfFFfk
    kFFFFDDFFFfk
    kkkFFffFFkkk
    ..kFFDDFfk..
    ..kFFffFfk..
    ..kPPyyPPk..
    ..kFFFFFfk..
    ..kkkkkkkk..

  shield: |
    ...kkkkk...
    .kkSSSSskk.
    .kSOoOoOsk.
    kSOOoOoOotk
    kSOOkkkOotk
    kSOOklkOotk
    kSOOkkkOotk
    ksOOoOoOotk
    .ksOoOoOtk.
    .kkttttTkk.
    ...kkkkk...

  greatsword: |
    ............kkk
    ...........klSk
    ..........klSsk
    .........klSsk.
    ........klSsk..
    .......klSsk...
    ..kk..klSsk....
    ..krkklSsk.....
    ...krlSsk......
    ....krsk.......
    ...kpkrk.......
    ..kpk.krk......
    .kpk...kk......
    krk............
    kk.............

  trousers: |
    kkkkkkkk
    kPPyyPPk
    kddddcck
    kddkkdck
    kddkkdck
    kddkkdck
    kddkkdck
    kcckkcck
    kkkkkkkk

  boots: |
    .kkkk..kkkk
    .kOok..kOok
    .kopk..kopk
    .kopk..kopk
    kkopk.kkopk
    kOopk.kOopk
    kkkkk.kkkkk

  arrow: |
    .......kkk
    .......lSk
    ......OoSk
    .....Oo...
    ....Oo....
    ...Oo.....
    rROo......
    .rR.......
    r.r.......

  ring: ring
  glowing ring: {picture: ring, swap: {i: U, u: l, y: Y, z: y}}
