# Ways to other floors and places.
pictures:
  stairs: |
    PPPPPPPPPPPPPPPP
    PoMMMMMMMMMMMMoP
    PoMMMMMMMMMMMMoP
    PoNNNNNNNNNNNNoP
    PoTTTTTTTTTTTToP
    PommmmmmmmmmmmoP
    PommmmmmmmmmmmoP
    PossssssssssssoP
    PoTTTTTTTTTTTToP
    PonnnnnnnnnnnnoP
    PonnnnnnnnnnnnoP
    PottttttttttttoP
    PoTTTTTTTTTTTToP
    PoSSSSSSSSSSSSoP
    PoSSSSSSSSSSSSoP
    PPTTTTTTTTTTTTPP

  swirl: |
    ....iiiiii....
    ..iiuuuuuuii..
    .iuuUUUUUuuui.
    .iuUUiiiUUuui.
    iuUUiuuuiiUuui
    iuUiuUUUuiiUui
    iuUiuUllUuiUui
    iuUiuUllUuiUui
    iuUiiuUUUuiUui
    iuuUiiuuuiUUui
    .iuuUUiiiUUui.
    .iuuuUUUUUuui.
    ..iiuuuuuuii..
    ....iiiiii....

  pit: |
    ...dddddd...
    .ddcppppcdd.
    dcpPPPPPPpcd
    dpPJJJJJJPpd
    dPJkkkkkkJPd
    dckkkkkkkkcd
    ddkkkkkkkkdd
    .DdkkkkkkdD.
    ...DDDDDD...

items:
  stairs up: stairs
  stairs down: {picture: stairs, swap: {M: n, m: s, s: T, n: T, t: J, S: J, T: k}}

  hole:
    - grass
    - |
      ....dddddd....
      ..ddcppppcdd..
      .dcpPPPPPPpcd.
      .dpPJJJJJJPpd.
      dcPJkOkkOkJPcd
      dcJkkOOOOkkJcd
      dckkkokkokkkcd
      dckkkppppkkkcd
      ddkkkPkkPkkkdd
      .DdkkkkkkkkdD.
      ..DddkkkkddD..
      ....DDDDDD....

  ladder: |
    kOk....kOk
    kOkkkkkkOk
    kODDDDDDOk
    kOkkkkkkOk
    kOk....kOk
    kOkkkkkkOk
    kODDDDDDOk
    kOkkkkkkOk
    kok....kok
    kokkkkkkok
    koOOOOOOok
    kokkkkkkok
    kok....kok
    kpk....kpk
    kkk....kkk

  grate: |
    TTTTTTTTTTTTT
    TmSSSSSSSSSmT
    TSkkSkkkSkksT
    TSkkskkkskksT
    TSkkskkkskksT
    TSkkskkkskksT
    TSSSSSSSSSSsT
    TSkkskkkskksT
    TSkkskkkskksT
    TSkkskkkskksT
    TSkkskkkskksT
    TmsssssssssmT
    TTTTTTTTTTTTT

  teleport:
    frames: [swirl, {picture: swirl, turn: 1}]

  stone pile:
    - grass
    - |
      ....TTT.....
      ...TSSsT....
      .TTTsstTTT..
      TSSsTTTSSsT.
      TsstTSSTstTT
      .TTTSsstTSsT
      TSsTTttTTstT
      .TT..TT..TT.
  dug hole: [grass, pit]

  cracked earth:
    - {speckle: ccccd}
    - |
      ..P......P..
      ...P....P...
      ...PP..PP...
      PP...PP.....
      ..PPPkkP..PP
      .....PPPPP..
      ....P...P...
      ...P.....P..
  scorched hole: [{speckle: BBBBBbbjQ}, {picture: pit, swap: {d: q, D: r, c: Q}}]
  broken earth: [{speckle: ccccd}, pit]

  rope spot:
    - {slabs: jjbB}
    - |
      ..cccccc..
      .cddddddc.
      cddDDDDddc
      cdDDDDDDdc
      cddDDDDddc
      .cddddddc.
      ..cccccc..
