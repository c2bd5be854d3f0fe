# What the dead leave.
pictures:
  pool:
    shift: [0, 6]
    picture: |
      ...QQQQQQQQ...
      .QQqqqqqqqqQQ.
      QqqqqqqqqqqqqQ
      .QQqqqqqqqqQQ.
      ...QQQQQQQQ...

  fallen figure: |
    ......kkk.......
    .kkkkkkakkkkkkkk
    kppakWWWWPccckPk
    kppakWWWWPckkkkk
    kppakWWWWPccckPk
    .kkkkkVVkkkkkkkk
    ......kakk......

  carcass: |
    ....kk...kk...
    ....ktk..ktk..
    .kk.ktkkkktk..
    ktkkSSSSSSSsk.
    ksskssssssstkk
    kskssssqssttTk
    .kkktttqqttkk.
    ....kkkkkkk...

  bones: |
    .kkkk.......
    kMMMMk...kk.
    kkMkMk.kkMMk
    kMMMnkkMMkk.
    .kMkkMMkk.kk
    kkkkMkkMkkMk
    kMMMnkMkMMk.
    .kkkk.k.kk..

items:
  fallen wanderer: [pool, fallen figure]
  carcass: [pool, carcass]
  reedling remains: [pool, {picture: fallen figure, swap: {a: E, p: F, W: d, V: c, c: F}, mirror: true}]
  rotting remains: [{picture: pool, swap: {q: j, Q: J}}, {picture: bones, swap: {M: c, n: p}}]
  heap of bones: bones

  scraps: |
    .nn.....n
    n..N.....
    .....nN..
    ..N....n.

  small carcass:
    - pool
    - |
      ...k..k...
      .kkckkckk.
      kdkDDDDdck
      kddddqdcck
      .kkkkkkkk.

  cracked shell: |
    kk...kkk.kk...k
    kRk.kaaDkaDk.kR
    .kkkaaDkaaDdkk.
    ..kraaaDkaDdrk.
    .kkrraDkaDdrkk.
    kRk.krrrkrrk.kR
    kk...kkkkkk...k

  ichor: |
    ...k....k.....
    ..kTk.eekTk...
    ...kTeFFeTk.k.
    .eeeFEEFFFeekT
    eFFFEYEFFfFFek
    eFfFFEFFFFFffe
    .eeffFFFfffee.
    ...eeeeeeee...

  pale dust: |
    ....l.....
    ....vv...l
    l..vlvW...
    ..vvvvWW..
    .vvWvvWWV.
    WvWWWWWVVV

  slain drake:
    - pool
    - |
      ........kk......
      .......kQQk.....
      ..k...kQqQQk....
      .kDk.kQqQqQQk...
      kkrkkkkkkkkkkk..
      krrrkrRRRRrrrk..
      kkrrrrrrrrrrqqk.
      krrkqDDDDDDqkqqk
      kkkkkkrkkkrkkkqk
      .....kkk.kkk.kk.
