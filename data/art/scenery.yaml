# Walls, plants and furniture.
pictures:
  # A top and a dark foot make a wall stand out from any floor.
  coping:
    shift: [0, -12]
    picture: |
      TTTTTTTTTTTTTTTT
      SSSSSSSSSSSSSSSS
      ssssssssssssssss
      TTTTTTTTTTTTTTTT
  wall foot:
    shift: [0, 16]
    picture: |
      kkkkkkkkkkkkkkkk
  beam: {picture: coping, swap: {S: p, s: P, T: k}}
  brick wall: [{bricks: QqrR}, beam, wall foot]

  flame:
    shift: [0, -8]
    picture: |
      ...x....
      ...xx...
      ..xyx.x.
      .xxyyxx.
      .xyYYyx.
      xxyYlyxx
  fire bowl:
    shift: [0, 6]
    picture: |
      kkkkkkkkkkkk
      kyYyyyyyyzzk
      .kyyyyyzzzk.
      ..kkzzzzkk..
      ....kyzk....
      ....kyzk....
      ..kkyyzzkk..
      ..kkkkkkkk..

  chair: |
    PPPPPPPPPP
    PDDDDDDDDP
    PPPPPPPPPP
    .PrrrrrrP.
    .PrRRRRrP.
    .PrRRRRrP.
    .PrRRRRrP.
    .PqqqqqqP.
    .PPPPPPPP.
    .PP....PP.

  chest: |
    .kkkkkkkkkkkk.
    kOOTOOOOOOTOpk
    kooTooooooTopk
    kkkkkkyykkkkkk
    kOoTooyzooTopk
    kooTooooooTopk
    kooTooooooTopk
    kppTppppppTppk
    kkkkkkkkkkkkkk

items:
  temple wall: [{bricks: TtsS}, coping, wall foot]
  brick wall: brick wall
  cellar wall: [{bricks: kJTt}, {picture: coping, swap: {S: s, s: t, T: k}}, wall foot]

  window:
    - brick wall
    - shift: [0, 4]
      picture: |
        PPPPPPPPP
        PvvWPvWWP
        PvWWPWWwP
        PPPPPPPPP
        PWWwPWwwP
        PWwwPwwwP
        PPPPPPPPP
        MMMMMMMMM

  doorway: |
    OOOOOOOOOOOOOOOO
    oPPPPPPPPPPPPPPo
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    oP............Po
    kk............kk

  pillar: |
    TTTTTTTTTT
    TlllMMMmnT
    TmmmmnnnNT
    .TTTTTTTT.
    ..TlMmnT..
    ..TlMmNT..
    ..TlMmNT..
    ..TlMmNT..
    ..TlMmNT..
    ..TlMmNT..
    ..TlMmNT..
    ..TlMmNT..
    .TTMmnNTT.
    TlllMMMmnT
    TmmmmnnnNT
    TTTTTTTTTT

  oak: |
    .....eeeeee.....
    ...eeFEEFFFee...
    ..eFEEEEFFFFfe..
    .eFEEFFFFEEFffe.
    .eFEFFFFEEFFFfe.
    eFFFFfFFFFFFfffe
    eFEEFFfFFFFffffe
    eFEFFFFffFFFfFfe
    efFFFfFFFfffFffe
    .effffFFffffffe.
    ..eeffffffffee..
    ....eeeppeee....
    ......PopP......
    ....hhPopPhh....
    ...hhPoppPPhh...
    ....hhhhhhhh....

  pine: |
    .......ee.......
    ......eFfe......
    .....eFEffe.....
    ....eFEFfffe....
    ....eeFfffee....
    ....eFeeeefe....
    ...eFEFFffffe...
    ..eFEFFFfffffe..
    ..eeeFFffffeee..
    ...eFeeeeeefe...
    ..eFEFFFfffffe..
    .eFEFFFFffffffe.
    .eeeFFfffffeeee.
    ....eeeeeee.....
    ....hhPopPhh....
    .....hPPPPh.....

  bush: |
    ...eeeeee...
    .eeFEEFFFee.
    eFEEFFRFFffe
    eFERFFFFfffe
    eFFFFEFFfRfe
    efFFRFFffffe
    .effffffffe.
    .heeeeeeeeh.
    ..hhhhhhhh..

  boulder: |
    ....TTTT....
    ..TTSSSsTT..
    .TSSmSSsstT.
    .TSSSSssstT.
    TSSsssstttT.
    TsssstssttTT
    TtssttttttsT
    .TTttttttTT.
    ...TTTTTT...

  table: |
    PPPPPPPPPPPPPP
    PDDDDDDDDDDDDP
    PDOOOOOOOOOOOP
    PDOOoooOOOOOOP
    PDOOOOOOOOOOOP
    PDOOOOOOoooOOP
    PDOOOOOOOOOOOP
    PDOOOOOOOOOOOP
    PppppppppppppP
    PPPPPPPPPPPPPP
    .PpP......PpP.
    .PpP......PpP.
    .PPP......PPP.

  barrel: |
    ...kkkkkk...
    .kkOOOOOOkk.
    kOOooooooOpk
    kpOOOOOOOppk
    kTSsssstttTk
    koOopoopoppk
    koOopoopoppk
    koOopoopoppk
    kTSsssstttTk
    koOopoopoppk
    .kkopoopokk.
    ...kkkkkk...

  bed: |
    PPPPPPPPPPPP
    POOOOOOOOOOP
    PnnnnnnnnnnP
    PnllllllllnP
    PnMMMMMMMMnP
    PnnnnnnnnnnP
    PvvvvvvvvvvP
    PWWWWWWWWWwP
    PWwwwwwwwwVP
    PWwwWwwWwwVP
    PWwwwwwwwwVP
    PWwwWwwWwwVP
    PWwwwwwwwwVP
    PVVVVVVVVVVP
    POOOOOOOOOOP
    PP........PP

  altar: |
    TTTTTTTTTTTTTTTT
    TlllyrrrrrrylllT
    TMMMyrrrrrryMMMT
    TMMMyrrrrrryMMMT
    TMMMyrrrrrryMMMT
    TnnnzqqqqqqznnnT
    TTTTzYqqqqYzTTTT
    .TSszqYqqYqzstT.
    .TSszqqYYqqzstT.
    .TSszqqqqqqzstT.
    .TSsszzzzzzsstT.
    TSSSSSSSSSSSSstT
    TTTTTTTTTTTTTTTT

  well: |
    ...QQQQQQQQQQ...
    ..QRRRRRRRRRRQ..
    .QrrqrrqrrqrrqQ.
    QQQQQQQQQQQQQQQQ
    ..Po...D....oP..
    ..Po...D....oP..
    ..PoTTTDTTTToP..
    .TPoMMMDMMMMoPT.
    TMPokkkkkkkkoPMT
    TMMkVwwWWwwVkMMT
    TmMMVVwwwwVVMMnT
    TnmMMMMMMMMMMnNT
    TNnnNnnnNnnnNNNT
    TnNnnnNnnnNnNNNT
    .TTNnnnnNnNNNTT.
    ...TTTTTTTTTT...

  lamp: |
    ...kk...
    ..kTTk..
    .kTTTTk.
    kkkkkkkk
    .kYllYk.
    .kyYYyk.
    .kyyyyk.
    ..kkkk..
    ...Tk...
    ...Tk...
    ...Tk...
    ...Tk...
    ...Tk...
    ..kTkk..
    .kTTTkk.

  brazier:
    frames:
      - [flame, fire bowl]
      - [{picture: flame, mirror: true}, fire bowl]

  sign: |
    PPPPPPPPPPPP
    PDDDDDDDDDOP
    PDPPDPPPDPOP
    PDDDDDDDDDOP
    PDPPPDPPDDOP
    POOOOOOOOOOP
    PPPPPPPPPPPP
    ....PopP....
    ....PopP....
    ....PopP....
    ....PopP....
    ....PPPP....

  hook wall:
    - brick wall
    - |
      kSk
      kSk
      .k.
      ...
      ...
      ...

  chair: chair
  chair facing west: {picture: chair, turn: 1}
  chair facing north: {picture: chair, turn: 2}
  chair facing east: {picture: chair, turn: 3}
  chest: chest
  depot chest: {picture: chest, swap: {O: W, o: w, p: V}}

  dustbin: |
    ..kkkkkk..
    .kSSSSSSk.
    kSkkkkkksk
    kSkJJJJksk
    .kSSsssTk.
    .kStStsTk.
    .kStStsTk.
    .kStStsTk.
    .kStStsTk.
    ..kkkkkk..

  locker: |
    kkkkkkkkkkkkkk
    kSSSSSSSSSSSSk
    kSssssssssssTk
    kkkkkkkkkkkkkk
    kWwwwwkWwwwwVk
    kWVVVwkWVVVwVk
    kWwwwwkWwwwwVk
    kWwwwykywwwwVk
    kWwwwwkWwwwwVk
    kWwwwwkWwwwwVk
    kVVVVVkVVVVVVk
    kkkkkkkkkkkkkk

  dead tree: |
    ..k.....k.....
    .kck...kck..k.
    .kck.k.kck.kck
    ..kckckkpkkck.
    k..kcpkkpkcpk.
    ck..kcpcppkk..
    kckk.kcppk....
    .kcckkcpPk....
    ..kkcccpPk....
    ....kkcpPk....
    .....kcpPk....
    .....kcpPk....
    ....kccppPk...
    ...kckkpkkPk..
    ...kk..k..kk..

  standing stone: |
    ...TTTT...
    ..TSmSsT..
    .TSSSSstT.
    .TSSTTstT.
    .TSTSsTtT.
    .TSTsTstT.
    .TSSTsstT.
    .TSSsTstT.
    TSSsssttTT
    TSsssstttT
    TFssstttFT
    TfFstFttfT
    .TTTTTTTT.

  training post: |
    .....kkk.....
    ....kDDdk....
    ....kDddk....
    kkkkkkpkkkkkk
    kOOkDDDDdkOok
    kkkkDrrrdkkkk
    ...kDrlrdk...
    ...kDrrrdk...
    ...kddddck...
    ....kkpkk....
    .....kOk.....
    .....kOk.....
    ...kkOopkk...
    ...kkkkkkk...
