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

effects:
  # Ripples.
  2: [{picture: spark, swap: {U: v}}, {picture: halo, swap: {U: v, u: W}}, {picture: embers, swap: {U: v}}]
  # A puff.
  3: [wisp, cloud, cloud, wisps, wisps, specks]
  # A teleport's flash.
  11: [spark, flash, flash, [halo, flash], [halo, spark], halo, embers]
  # The shimmer of someone invisible.
  13: [embers, {picture: embers, swap: {U: v}}, {picture: embers, swap: {U: l}}, embers]
