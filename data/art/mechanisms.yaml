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

items:
  lever: lever
  pulled lever: {picture: lever, mirror: true}
  pressure switch: [marble, plate]
  pressed switch: [marble, {picture: plate, swap: {l: k, S: t, t: s, s: y}}]
