# What can be carried.
pictures:
  coin: |
    .PPP.
    PYYyP
    PYyzP
    PyzzP
    .PPP.
  two coins: [{picture: coin, shift: [-4, -2]}, {picture: coin, shift: [4, 2]}]
  three coins: [two coins, {picture: coin, shift: [-4, 6]}]
  heap: |
    ....PPPP....
    ...PYYYyP...
    ...PyyyzP...
    .PPPzzzzPPP.
    PYYYPyyPYYyP
    PyyyPzzPyyzP
    PzzzPPPPzzzP
    PyyPYYYyPyzP
    .PPPyyyzPPP.
    ....PPPP....

  torch: |
    ......
    ......
    ......
    ......
    .kkkk.
    .kDdk.
    .kdck.
    ..kok.
    ..kok.
    ..kok.
    ..kpk.
    ..kkk.
  torch flame:
    shift: [0, -8]
    picture: |
      ..x...
      .xyx..
      .xyyx.
      xyYYx.
      xyYyxx

  puddle: |
    ....nnnn....
    .nnnnnnnnn..
    nnnlnnnnnnn.
    nnnnnnnnnnnn
    .nnnnnnnnnnn
    ..nnnnnnnn..
    n...nnn....n

items:
  coin:
    counts:
      1: coin
      2: two coins
      3: three coins
      5: [{picture: two coins, shift: [4, -6]}, three coins]
      10: heap

  platinum coin:
    counts:
      1: {picture: coin, swap: {P: T, Y: l, y: M, z: S}}
      2: {picture: two coins, swap: {P: T, Y: l, y: M, z: S}}
      3: {picture: three coins, swap: {P: T, Y: l, y: M, z: S}}
      10: {picture: heap, swap: {P: T, Y: l, y: M, z: S}}

  crystal coin:
    counts:
      1: {picture: coin, swap: {P: V, Y: l, y: v, z: W}}
      2: {picture: two coins, swap: {P: V, Y: l, y: v, z: W}}
      3: {picture: three coins, swap: {P: V, Y: l, y: v, z: W}}
      10: {picture: heap, swap: {P: V, Y: l, y: v, z: W}}

  vial:
    liquid: n
    picture: |
      ..kkkk..
      ..kOok..
      ..kvvk..
      ..kvvk..
      .kvvvvk.
      klnnnnnk
      klnnnnnk
      knnnnnnk
      .kkkkkk.

  book: |
    kkkkkkkk.
    kiuuuuuuk
    kiuyyyyuk
    kiuuuuuuk
    kiuuyyuuk
    kiuuuuuuk
    kiuuuuuuk
    kiMMMMMk.
    .kkkkkkkk

  bag: |
    ..kkkkkk..
    ..kDdDck..
    ...kqqk...
    ..kDddqk..
    .kDDdddck.
    kDDdddddck
    kDddddddck
    kdddddccck
    .kcccccck.
    ..kkkkkk..

  backpack: |
    ...kkkk...
    ..kp..pk..
    .kkkkkkkk.
    kOOOOOOOpk
    kOooooooPk
    kkkkyykkkk
    kOooyzoopk
    kOoooooopk
    kOkkkkkkpk
    kOkOOOOkpk
    kppppppppk
    .kkkkkkkk.

  letter: |
    kkkkkkkkkkk
    kNMMMMMMMNk
    kMNMMMMMNMk
    kMMNNrNNMMk
    kMMMrqrMMMk
    kMMMMMMMMMk
    kkkkkkkkkkk

  key: |
    .PPP.......
    PYyyPPPPPPP
    Py.yYYYyyyP
    PyyzPPPzPzP
    .PPP..PPPPP

  rope: |
    ...PPPPP...
    .PPDdDdDPP.
    PDdPPPPPdDP
    PdPDdDdDPdP
    PDPdP.PdPDP
    PdPDdDdDPdP
    PDdPPPPPdDP
    .PPDdDdDPdP
    ...PPPPPPDP
    .........PP

  shovel: |
    ..........kkk
    .........kOOk
    ........kOkk.
    .......kOk...
    ......kOk....
    ..kk.kOk.....
    .kSSkOk......
    kSlSsk.......
    kSSsstk......
    kSsstTk......
    kkkkkk.......

  pick: |
    ...kkkkkk...
    .kkSlSSSskk.
    kSSkkOOkkstk
    kSk.kOok.ktk
    kk..kOok..kk
    ....kOok....
    ....kOok....
    ....kOok....
    ....kOok....
    ....kkkk....

  torch: torch
  lit torch:
    frames: [[torch, torch flame], [torch, {picture: torch flame, mirror: true}]]
  burnt torch: {picture: torch, swap: {D: T, d: J, c: J}}

  banner: |
    PPPPPPPPPP
    .VWWWWWWV.
    .VWlWWlWV.
    .VWWllWWV.
    .VWWllWWV.
    .VWWWWWWV.
    .VWWyyWWV.
    .VWy..yWV.
    .yy....yy.

  splash: {liquid: n, picture: puddle}
  small splash:
    liquid: n
    picture: |
      ..nnnn..
      nnnnnnn.
      .nnnnnnn
      ...nnn..
  stain:
    liquid: n
    picture: |
      .nn...
      nnn..n
      ...n..
