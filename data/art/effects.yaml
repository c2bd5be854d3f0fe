# Effects, by the number that rules send. Each is a list of frames.
pictures:
  wisp: |
    .SSSS.
    SllMMs
    SlMMns
    SMMnnt
    SMnnSt
    .sttt.
  speck: |
    MS
    St
  cloud:
    - {picture: wisp, shift: [-4, -2]}
    - {picture: wisp, shift: [6, -2]}
    - {picture: wisp, shift: [0, 4]}
  wisps:
    - {picture: wisp, shift: [-8, -6]}
    - {picture: wisp, shift: [10, -6]}
    - {picture: wisp, shift: [0, 8]}
  specks:
    - {picture: speck, shift: [-12, -10]}
    - {picture: speck, shift: [12, -10]}
    - {picture: speck, shift: [0, 12]}

  spark: |
    ..UU..
    .UllU.
    UllllU
    UllllU
    .UllU.
    ..UU..
  flash: |
    ......uu......
    ......UU......
    ..u...ll...u..
    ...U.UllU.U...
    ....llllll....
    ...UllllllU...
    uUllllllllllUu
    uUllllllllllUu
    ...UllllllU...
    ....llllll....
    ...U.UllU.U...
    ..u...ll...u..
    ......UU......
    ......uu......
  halo: |
    .......ll.......
    .....uUUUUu.....
    ..l.U......U.l..
    ...U........U...
    ..U..........U..
    .u............u.
    .U............U.
    lU............Ul
    lU............Ul
    .U............U.
    .u............u.
    ..U..........U..
    ...U........U...
    ..l.U......U.l..
    .....uUUUUu.....
    .......ll.......
  embers: {picture: halo, swap: {U: ., u: ., l: U}}

  drop: |
    .rr.
    rRrq
    rrqq
    .qq.
  spatter: |
    ..r....q..
    q..r..r...
    .r.rrrr.r.
    ..rRRrrr..
    r.rRrrqq.q
    ..rrrqq...
    .r..qq.q..
    q...q...q.
  droplets: |
    ...r.......q..
    ..............
    r.....r.......
    .............r
    ..............
    .q............
    ...........q..
    ..............
    q.....q......q

  twinkle: |
    ...U............
    ...l.......U....
    .UlllU.....l....
    ...l......UlU...
    ...U.......l....
    ...........U....
    .......l........
    ................
    ................
    ..U........U....
    .UlU.......l....
    ..U......UlllU..
    ...........l....
    ......U....U....
  twinkle again: {picture: twinkle, turn: 1}

  blaze: |
    ......r.......
    ..r...rr...r..
    ..rr.rxr..rr..
    .rxr.rxxr.rxr.
    .rxxrxxxrrxxr.
    rxxxxxyxxxxxr.
    rxxyxxyyxxyxxr
    rxxyyyYyyyyxxr
    rxyyYYYYYYyyxr
    rxyYYYllYYYyxr
    .rxyYllllYyxr.
    ..rxyyYYyyxr..
    ....rxxxxr....

  bolts: |
    ....U......l..
    ...Ul.....lU..
    ..Ul.....lU...
    .UlllU..UlllU.
    ...lU.....lU..
    ..lU..U..lU...
    ..U..Ul..U....
    ....Ul........
    ...UlllU...U..
    .U...lU...Ul..
    Ul..lU...UllU.
    .U..U......U..

  skull: |
    ..kkkkkk..
    .kSSSSSsk.
    kSSSSSSstk
    kSkkSSkktk
    kSkkSSkktk
    kSSSkkSstk
    .kkSSSskk.
    ..kSkSksk.
    ..kkkkkkk.

  shards: |
    ......l......
    .....lvW.....
    .l...lvW...l.
    lvW..lvW..lvW
    lvW.lvvWV.lvW
    lvWVlvvWVlvvW
    .lvWlvvWVlvW.
    .lvWlvvWVlvW.
    ..WVVWWVVWV..

effects:
  # Blood.
  1: [drop, spatter, spatter, [drop, droplets], droplets]
  # Ripples, and a loss of mana.
  2: [{picture: spark, swap: {U: v}}, {picture: halo, swap: {U: v, u: W}}, {picture: embers, swap: {U: v}}]
  # A puff.
  3: [wisp, cloud, cloud, wisps, wisps, specks]
  # A spark off armour.
  4: [{picture: spark, swap: {U: Y}}, {picture: flash, swap: {U: Y, u: y}}, {picture: embers, swap: {U: Y}}]
  # A blaze that fills its tile.
  7: [flame, blaze, {picture: blaze, mirror: true}, blaze, {picture: blaze, mirror: true}, flame, specks]
  # Rings of poison.
  9:
    - {picture: spark, swap: {U: L, l: .}}
    - {picture: [spark, halo], swap: {U: L, u: e, l: .}}
    - {picture: halo, swap: {U: L, u: e, l: L}}
    - {picture: embers, swap: {U: L}}
  # A blow on bone.
  10:
    - {picture: drop, swap: {R: l, r: M, q: N}}
    - {picture: spatter, swap: {R: l, r: M, q: N}}
    - {picture: spatter, swap: {R: l, r: M, q: N}, mirror: true}
    - {picture: droplets, swap: {r: M, q: N}}
  # A teleport's flash.
  11: [spark, flash, flash, [halo, flash], [halo, spark], halo, embers]
  # Energy.
  12: [spark, bolts, {picture: bolts, mirror: true}, bolts, {picture: bolts, turn: 2}, embers]
  # Sparkles: blue, which is also the shimmer of someone invisible; red; green.
  13:
    - {picture: twinkle, swap: {U: W}}
    - {picture: twinkle again, swap: {U: W}}
    - {picture: twinkle, swap: {U: W, l: v}, mirror: true}
    - {picture: embers, swap: {U: v}}
  14:
    - {picture: twinkle, swap: {U: r}}
    - {picture: twinkle again, swap: {U: r}}
    - {picture: twinkle, swap: {U: r, l: R}, mirror: true}
    - {picture: embers, swap: {U: R}}
  15:
    - {picture: twinkle, swap: {U: L}}
    - {picture: twinkle again, swap: {U: L}}
    - {picture: twinkle, swap: {U: f, l: L}, mirror: true}
    - {picture: embers, swap: {U: L}}
  # Fire.
  16: [{picture: flame, shift: [0, 12]}, blaze, {picture: flame, mirror: true, shift: [0, 4]}, flame]
  # Venom.
  17:
    - {picture: drop, swap: {R: Y, r: L, q: e}}
    - {picture: spatter, swap: {R: Y, r: L, q: e}}
    - {picture: spatter, swap: {R: Y, r: L, q: e}, mirror: true}
    - {picture: droplets, swap: {r: L, q: e}}
  # Death.
  18:
    - {picture: wisp, swap: {l: i, M: J, n: J, S: k, s: k, t: k}}
    - [{picture: cloud, swap: {l: i, M: J, n: J, S: k, s: k, t: k}}, skull]
    - [{picture: wisps, swap: {l: i, M: J, n: J, S: k, s: k, t: k}}, skull]
    - {picture: skull, shift: [0, -4]}
    - {picture: specks, swap: {M: J, S: k, t: k}}
  # Holy light.
  40:
    - {picture: spark, swap: {U: Y}}
    - {picture: [halo, flash], swap: {U: Y, u: y}}
    - {picture: [halo, twinkle], swap: {U: Y, u: y}}
    - {picture: twinkle again, swap: {U: y}}
  # Ice.
  44: [{picture: spark, swap: {U: v}}, shards, shards, shards, {picture: twinkle, swap: {U: v}}]
