# Food and potions.
pictures:
  steak: |
    ...QQQQQ...
    .QQMRRRRQQ.
    QMRRrrrRRRQ
    QMRrMMrrRrQ
    QMRrMMrrrqQ
    .QMRrrrqqQ.
    ..QQQQQQQ..

  flask: |
    ...kkk...
    ...kOk...
    ...kvk...
    ..kvvvk..
    .kvvvvvk.
    klRRRRRrk
    klRRRRrrk
    kRRRrrrrk
    .krrrrrk.
    ..kkkkk..

items:
  apple: |
    ....PEE.
    .QQQPQQ.
    QRlRrrrQ
    QRRrrrqQ
    QRrrrrqQ
    .QrrqqQ.
    ..QQQQ..

  cheese: |
    ......PPP.
    ...PPPYYYP
    PPPYYYYYYP
    PyyyyyzyyP
    PyzyyyyyyP
    PyyyyzyyzP
    PPPPPPPPPP

  bread: |
    ..PPPPPPPP..
    .POODOODOOP.
    POODOODOODoP
    POOOOOOOOooP
    PoooooooooPP
    .PPPPPPPPPP.

  fish: |
    ...kkkk....kk
    .kkWWWWkk.kWk
    kWkWWWWWWkWVk
    kvvvWvvWWVVk.
    .kkvvvvkkkWVk
    ...kkkk...kkk

  mushroom: |
    ..PPPPP..
    .POODOoP.
    PODOOOooP
    PpppppppP
    .PPMMnPP.
    ..PMMnP..
    ..PPPPP..

  ham: |
    ..QQQQ......
    .QRRRrQ.....
    QRaRRrrQ....
    QRRRrrrqQ...
    QRrrrrqqQ...
    .QrrrqqQMk..
    ..QQQQQkMMMk
    ........kMk.

  meat: steak
  drake steak: {picture: steak, swap: {R: x, M: Y}}

  empty flask: {picture: flask, swap: {R: v, r: n, O: v}}
  health potion: flask
  strong health potion: {picture: flask, swap: {R: r, r: Q, O: y, v: R}}
  mana potion: {picture: flask, swap: {R: u, r: i}}
  antidote: {picture: flask, swap: {R: E, r: F}}
