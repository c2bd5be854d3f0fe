# Things that react, with a picture for each state.
pictures:
  lever: |
    .kk.........
    kRrk........
    krqk........
    .kkOk.......
    ..kOok......
    ...kOok.....
    ....kOok....
    ..kkkkokkk..
    .kSSkkkkSSk.
    kSssssssstTk
    kttttttttTTk
    kkkkkkkkkkkk

  plate: |
    TTTTTTTTTTTT
    TllllllllllT
    TlSSSSSSSStT
    TlSSSttSSStT
    TlSStsstSStT
    TlStssssTStT
    TlStssssTStT
    TlSSTssTSStT
    TlSSSTTSSStT
    TlSSSSSSSStT
    TttttttttttT
    TTTTTTTTTTTT

  door: |
    OOOOOOOOOOOOOOOO
    oPPPPPPPPPPPPPPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    oPTTTTTTTTTTTTPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    oPOopOopOopSSpPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    oPTTTTTTTTTTTTPo
    oPOopOopOopOopPo
    oPOopOopOopOopPo
    kkkkkkkkkkkkkkkk

  open door: |
    OOOOOOOOOOOOOOOO
    oPPPPPPPPPPPPPPo
    oPOp..........Po
    oPOp..........Po
    oPTT..........Po
    oPOp..........Po
    oPOp..........Po
    oPOp..........Po
    oPOp..........Po
    oPOp..........Po
    oPOp..........Po
    oPOp..........Po
    oPTT..........Po
    oPOp..........Po
    oPOp..........Po
    kkkk..........kk

  seal: |
    .kkkk.
    kYyyzk
    kykkzk
    kykkzk
    kzzzzk
    .kkkk.

items:
  lever: lever
  pulled lever: {picture: lever, mirror: true}
  pressure switch: [marble, plate]
  pressed switch: [marble, {picture: plate, swap: {l: k, S: t, t: s, s: y}}]
  door: door
  open door: open door
  locked door: [door, seal]
  level door: {picture: door, swap: {T: y, S: Y}}
  open level door: {picture: open door, swap: {T: y}}
  quest door: {picture: door, swap: {T: u, S: U}}
  open quest door: {picture: open door, swap: {T: u}}
