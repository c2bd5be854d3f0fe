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

items:
  coin:
    counts:
      1: coin
      2: two coins
      3: three coins
      5: [{picture: two coins, shift: [4, -6]}, three coins]
      10: |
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

  apple: |
    ....PEE.
    .QQQPQQ.
    QRlRrrrQ
    QRRrrrqQ
    QRrrrrqQ
    .QrrqqQ.
    ..QQQQ..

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
