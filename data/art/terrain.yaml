# Grounds and borders. A generator's colours are: joint, shade, face, light.
pictures:
  grass: {speckle: gggggggGGh}
  marble: {slabs: nmmM}
  still water: {speckle: wwwwwV}

  ripples: |
    ..WWW.......
    .W...W......
    ............
    ............
    ............
    ............
    ........WW..
    .......W..W.
    ............

  shore:
    shift: [0, -10]
    picture: |
      gghggggGgghggggg
      hgdhhgggghdhhggh
      DdDDdhhhdDDDdhhd
      DDDDDDDDDDvDDDDD
      vvDDvvvDvvWvvDDv
      WWvvWWWvWW.WWvvW

  shore corner:
    shift: [10, -10]
    picture: |
      WvDdhg
      WvDDdh
      WvDDDD
      .WvDDD
      ..Wvvv
      ...WWW

items:
  grass: grass
  path: {speckle: dddddddccD}
  road: {cobbles: ttsS}
  marble floor: marble
  wooden floor: {planks: ppoO}
  jetty: {planks: PpoO, turn: 1}
  cellar floor: {slabs: jjbB}
  roof: {cobbles: QqrR}
  bedrock: {speckle: JJJJkj}

  water:
    frames:
      - [still water, ripples]
      - [still water, {picture: ripples, shift: [2, 0]}]
      - [still water, {picture: ripples, shift: [4, 0], swap: {W: V}}]
      - [still water, {picture: ripples, shift: [2, 0]}]

  shore north: shore
  shore east: {picture: shore, turn: 1}
  shore south: {picture: shore, turn: 2}
  shore west: {picture: shore, turn: 3}
  shore north-east: shore corner
  shore south-east: {picture: shore corner, turn: 1}
  shore south-west: {picture: shore corner, turn: 2}
  shore north-west: {picture: shore corner, turn: 3}

  flowers: |
    ..l.........
    .lyl........
    ..l......R..
    ..f.....RYR.
    .........R..
    .........f..
    ....U.......
    ...UYU......
    ....U.....l.
    ....f.....f.

  tall grass: |
    ..E.........
    E.F.E.......
    F.f.F.......
    .fff........
    .........E..
    .......E.F.E
    .......F.f.F
    ........fff.

  rug: |
    y.y.y.y.y.y.y.
    qqqqqqqqqqqqqq
    qyyyyyyyyyyyyq
    qyrrrrrrrrrryq
    qyrrrryyrrrryq
    qyrrryqqyrrryq
    qyrryqYYqyrryq
    qyrryqYYqyrryq
    qyrrryqqyrrryq
    qyrrrryyrrrryq
    qyrrrrrrrrrryq
    qyyyyyyyyyyyyq
    qqqqqqqqqqqqqq
    .y.y.y.y.y.y.y

  mud: {speckle: bbbbbbBBj}
  scorched earth: {speckle: BBBBBbbjQ}

  reeds: |
    ..p.......
    ..p....p..
    ..F.p..p..
    E.F.p..F..
    F.F.F..F.E
    .FF.F.EF.F
    ..fFf..Ff.
    ..ff...ff.

  cobweb: |
    S.....S.....S
    .S..sSSSs..S.
    ..Ss..S..sS..
    ..sS.sSs.Ss..
    .s..S.S.S..s.
    SSSSSSSSSSSSS
    .s..S.S.S..s.
    ..sS.sSs.Ss..
    ..Ss..S..sS..
    .S..sSSSs..S.
    S.....S.....S
