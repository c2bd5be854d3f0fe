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

items:
  cap: |
    ...kkkk...
    .kkOOookk.
    kOODOooopk
    kOOooooopk
    kPPPPPPPPk
    kok....kpk
    kkk....kkk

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

  ring: ring
  glowing ring: {picture: ring, swap: {i: U, u: l, y: Y, z: y}}
  duelling ring: {picture: ring, swap: {i: q, u: R, y: M, z: S}}

  amulet: amulet
  warding amulet: {picture: amulet, swap: {y: S, z: t, Y: v, x: W, r: V}}
  heirloom amulet: {picture: amulet, swap: {Y: l, x: U, r: u}}
  jerkin: jerkin
  mail shirt: {picture: jerkin, swap: {F: S, f: t, D: T}}
  cuirass: {picture: jerkin, swap: {F: r, f: Q, D: y}}
  trousers: trousers
  greaves: {picture: trousers, swap: {d: S, c: t}}
  boots: boots
  swift boots: {picture: boots, swap: {O: l, o: W, p: V}}

  iron helmet: |
    ....kkk....
    ..kkSlSkk..
    .kSSSlSstk.
    kSSSSlSsstk
    kTTTTSTTTTk
    kSkkkSkkktk
    kSk.kSk.ktk
    kSk.kkk.ktk
    kkk.....kkk

  kite shield: |
    .kkkkkkkkk.
    kSSSSSSSstk
    kSWWWyVVVtk
    kSWWWyVVVtk
    kSyyyYyyytk
    kSWWWyVVVtk
    .kSWWyVVtk.
    .kSWWyVVtk.
    ..kSWyVtk..
    ...kSytk...
    ....ktk....
    .....k.....
