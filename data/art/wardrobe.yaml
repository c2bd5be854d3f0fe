# The outfits that players choose from, their addons, and the mount.
pictures:
  wide hat:
    shift: [0, -12]
    picture: |
      ....kkkkkk....
      ...kppppppk...
      kkkkyyyyyykkkk
      kooooooooooook
  staff in the right:
    shift: [12, 2]
    picture: |
      oO
      .o
      .o
      .o
      .o
      .o
      .p
      .p
      .p
      .p
      .p
      .P
  staff in the left: {picture: staff in the right, mirror: true}

  hood:
    shift: [0, -10]
    picture: |
      ...kkkkkk...
      ..k222222k..
      .k22222222k.
      .k23....32k.
      .k3......3k.
      ..k......k..
  hood from behind:
    shift: [0, -10]
    picture: |
      ...kkkkkk...
      ..k222222k..
      .k22222222k.
      .k22233222k.
      .k22233222k.
      ..k222222k..
  hood from the side:
    shift: [0, -10]
    picture: |
      ...kkkkkk...
      ..k222222k..
      .k22222222k.
      .k22223.....
      .k2223......
      ..k223......
  feather:
    shift: [10, -12]
    picture: |
      ..RR
      .RRr
      Rr..
      r...
  satchel:
    shift: [-8, 8]
    picture: |
      kkkk
      kOOk
      kopk
      kkkk

  helm:
    shift: [0, -12]
    picture: |
      ...kkkkkk...
      ..kSSllSSk..
      .kSSSSSSSsk.
      .kttttttttk.
  crest:
    shift: [0, -14]
    picture: |
      r11r
      .11.
  buckler:
    shift: [-10, 4]
    picture: |
      .kkkk.
      kq22qk
      k2yy2k
      kq22qk
      .kkkk.
      ......

  pony side:
    shift: [0, 2]
    picture: |
      ............kPk.
      ...........kPook
      ...........kPkok
      ...........kPooo
      ...........kPokk
      .kkkkkkkkkkPook.
      kPoooooooooooOk.
      kPooooooooooook.
      kPppppppppppppk.
      Pkppkkkkkkkppk..
      .kppk.....kppk..
      .kppk.....kppk..
      .kJJk.....kJJk..
      .kkkk.....kkkk..
  pony ends:
    shift: [0, 6]
    picture: |
      ..kkkkkkkkkkkk..
      .kooooooooooook.
      kOooooooooooooOk
      kooooooooooooook
      kppppppppppppppk
      kppkkkkkkkkkkppk
      kppk........kppk
      kppk........kppk
      kJJk........kJJk
      kkkk........kkkk
  pony side up: {picture: pony side, shift: [0, -2]}
  pony ends up: {picture: pony ends, shift: [0, -2]}

  pathfinder back: [wanderer back, hood from behind]
  pathfinder side: [wanderer side, hood from the side]
  pathfinder front: [wanderer front, hood]
  warden back: [wanderer back, helm]
  warden side: [wanderer side, helm]
  warden front: [wanderer front, helm]

outfits:
  129:
    north: [[pathfinder back, legs], [pathfinder back, step], [pathfinder back, other step]]
    east: [[pathfinder side, legs from the side], [pathfinder side, stride], [pathfinder side, legs from the side]]
    south: [[pathfinder front, legs], [pathfinder front, step], [pathfinder front, other step]]
    addons:
      - {north: feather, east: {picture: feather, mirror: true}, south: feather}
      - {north: {picture: satchel, mirror: true}, east: satchel, south: satchel}
  130:
    north: [[warden back, legs], [warden back, step], [warden back, other step]]
    east: [[warden side, legs from the side], [warden side, stride], [warden side, legs from the side]]
    south: [[warden front, legs], [warden front, step], [warden front, other step]]
    addons:
      - {north: crest, east: crest, south: crest}
      - {north: {picture: buckler, mirror: true}, east: buckler, south: buckler}
  200:
    north: [pony ends, pony ends up, pony ends]
    east: [pony side, pony side up, pony side]
    south: [pony ends, pony ends up, pony ends]
