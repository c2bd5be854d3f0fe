# Runes, and what they leave on the ground.
pictures:
  tablet: |
    ..kkkkkkk..
    .kMMMMMMmk.
    kMmmmmmmmNk
    kMmmmmmmmNk
    kMmmmmmmmNk
    kMmmmmmmmNk
    kMmmmmmmmNk
    kMmmmmmmmNk
    kmmmmmmmNNk
    .kNNNNNNNk.
    ..kkkkkkk..

  # The glyph says what a rune is aimed at, and its colour what it does.
  creature glyph: |
    ..u..
    .uuu.
    u.u.u
    ..u..
    ..u..
  area glyph: |
    u.u.u
    .uuu.
    uu.uu
    .uuu.
    u.u.u
  field glyph: |
    ..u..
    u.u.u
    u.u.u
    uuuuu
    .uuu.
  wall glyph: |
    uuuuu
    u.u.u
    uuuuu
    u.u.u
    uuuuu
  bond glyph: |
    .uuu.
    u...u
    u.u.u
    u...u
    .uuu.

  small fire: [{picture: flame, shift: [-6, 14]}, {picture: flame, mirror: true, shift: [6, 8]}]
  coals: |
    ...JJ..x...
    .JJrxJJ..J.
    JrJJJJrJJrJ
    .JxJrJJJxJ.
    ..JJ..JJ...
  gas:
    picture: [wisps, cloud]
    swap: {l: Y, M: L, n: E, S: F, s: f, t: f}
  pane: |
    .iiiiiiiiiiiiii.
    iUllUUUUUUUUUUui
    iUuuuuuuuuuuuuii
    iUuuUuuuuuuuuuii
    iUuUuuuuuuuUuuii
    iUUuuuuuuuUuuuii
    iUuuuuuuuUuuuuii
    iUuuuuuuUuuuuuii
    iUuuuuuUuuuuuUii
    iUuuuuUuuuuuUuii
    iUuuuUuuuuuUuuii
    iUuuUuuuuuUuuuii
    iUuuuuuuuuuuuuii
    iuiiiiiiiiiiiiii
    .kkkkkkkkkkkkkk.

items:
  blank rune: tablet
  spark rune: [tablet, creature glyph]
  doom rune: [tablet, {picture: creature glyph, swap: {u: k}}]
  renewal rune: [tablet, {picture: creature glyph, swap: {u: V}}]
  shackle rune: [tablet, {picture: bond glyph, swap: {u: q}}]
  charm rune: [tablet, {picture: bond glyph, swap: {u: z}}]
  firestorm rune: [tablet, {picture: area glyph, swap: {u: r}}]
  flame rune: [tablet, {picture: field glyph, swap: {u: r}}]
  miasma rune: [tablet, {picture: field glyph, swap: {u: f}}]
  static rune: [tablet, field glyph]
  barrier rune: [tablet, wall glyph]
  bramble rune: [tablet, {picture: wall glyph, swap: {u: f}}]

  fire field: {frames: [blaze, {picture: blaze, mirror: true}]}
  low fire: {frames: [small fire, {picture: small fire, mirror: true}]}
  embers: {frames: [coals, {picture: coals, swap: {r: x, x: r}}]}
  poison field: {frames: [gas, {picture: gas, mirror: true}]}
  energy field: {frames: [bolts, {picture: bolts, mirror: true}]}
  barrier: {frames: [pane, {picture: pane, swap: {U: v}}]}

  brambles: |
    ..D..ee...D.....
    .eeeeFFe.eeee.D.
    eFFPeeFFeFFFee..
    eFePPPeeePeeFFe.
    DeePeFPPPPFeeFeD
    .eFPeFFeePeFPee.
    eFFePeeFePPPeFFe
    eFeeFPPeePeeFeFe
    .eeFFeePPeFFePe.
    DeFePPPeePeePFeD
    .eFPeeFFePPPeFe.
    ..ePeFFeePeeFe..
    ...eePeePPeee...
    ....PP.PP.PP....
