# Weapons, and what flies.
pictures:
  sword: |
    .........kkk
    ........klSk
    .......klSsk
    ......klSsk.
    .....klSsk..
    .kk.klSsk...
    .kyklSsk....
    ..kySsk.....
    ..kpyk......
    .kpkkyk.....
    kyk..kk.....
    kk..........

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

  arrow upright: |
    ..l..
    .lSS.
    ..O..
    ..O..
    ..O..
    ..O..
    ..O..
    .RoR.
    .r.r.

  javelin: |
    ...........lSk
    ..........lSSk
    ..........oSk.
    .........Op...
    ........Op....
    .......Op.....
    ......Op......
    .....Dc.......
    ....Dc........
    ...Op.........
    ..Op..........
    .Op...........
    Op............
  javelin upright: |
    .l.
    lSk
    lSk
    .O.
    .O.
    .O.
    .O.
    .D.
    .D.
    .O.
    .O.
    .O.
    .p.

  wand: |
    .......kkk..
    ......kUlUk.
    ......kuUUk.
    ......kiuuk.
    .....kykkk..
    ....kOpk....
    ...kOpk.....
    ..kOpk......
    .kOpk.......
    kyzk........
    kkk.........

  orb: |
    ..uu..
    .uUUu.
    uUllUu
    uUllUu
    .uUUu.
    ..uu..

items:
  sword: sword
  ember blade: {picture: sword, swap: {l: Y, S: x, s: r, y: T}}
  arrow: arrow
  venom arrow: {picture: arrow, swap: {l: L, S: L, r: e, R: L}}
  javelin: javelin
  spark wand: wand
  thorn rod: {picture: wand, swap: {U: E, u: F, i: f, y: F, z: f}}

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

  cudgel: |
    ......kkkk.
    .....kOOopk
    ....kODOopk
    ....kOOoPpk
    ...kOOoppk.
    ...kOopkk..
    ..kOpkk....
    .kOpk......
    kOpk.......
    kkk........

  war hammer: |
    kkkkkkkkkkk
    klSSSySSSsk
    kSsssysssTk
    kttttztttTk
    kkkkkokkkkk
    ....kOk....
    ....kOk....
    ....kOk....
    ....kOk....
    ....kPk....
    ....kPk....
    ....kyk....
    ....kkk....

  hatchet: |
    .kk..kkk
    klSkkkOk
    klSSsstk
    klSsstTk
    klSkkkok
    .kk..kOk
    .....kOk
    .....kOk
    .....kpk
    .....kkk

  bearded axe: |
    .kkk...kkk.
    klSSkkkkOkk
    klSSSSsstTk
    klSSssstTTk
    klSskkkkokk
    klSsk..kOk.
    klSsk..kOk.
    .klsk..kOk.
    ..kkk..kOk.
    .......kPk.
    .......kPk.
    .......kOk.
    .......kkk.

  bow: |
    ....kkk.
    ..kkOOk.
    .kOokkM.
    .kOk..M.
    kOok..M.
    kOk...M.
    kqk...M.
    kqk...M.
    kOk...M.
    kOok..M.
    .kOk..M.
    .kOokkM.
    ..kkOOk.
    ....kkk.

missiles:
  1: {north: javelin upright, north_east: javelin}
  3: {north: arrow upright, north_east: arrow}
  # Fire, then energy.
  4: {picture: orb, swap: {u: r, U: x, l: Y}}
  5: orb
  # A venom arrow.
  6:
    north: {picture: arrow upright, swap: {l: L, S: L, r: e, R: L}}
    north_east: {picture: arrow, swap: {l: L, S: L, r: e, R: L}}
  # A stone.
  10: |
    .TT.
    TSsT
    TstT
    .TT.
  # Death, poison, ice and holy light.
  11: {picture: orb, swap: {u: k, U: J, l: i}}
  15: {picture: orb, swap: {u: e, U: F, l: L}}
  29: {picture: orb, swap: {u: W, U: v}}
  31: {picture: orb, swap: {u: y, U: Y}}
