# Monsters, by the `look` of their outfit. What crawls is drawn from above, facing north, and turned.
pictures:
  hare front: |
    .kk..kk.
    kDakkaDk
    kDakkaDk
    .kDDDDk.
    kDkDDkDk
    kDDRRDdk
    .kMMMMk.
    kDMMMMdk
    kDkkkkdk
    kkk..kkk
  hare back: |
    .kk..kk.
    kDdkkDdk
    kDdkkDdk
    .kDDDdk.
    kDDDDddk
    kDDDDddk
    kDDllddk
    kDDllcdk
    kdkkkkck
    kkk..kkk
  hare side: |
    .....kkk...
    ....kDaDk..
    .....kaDk..
    ......kDDk.
    ..kkkkDDkDk
    .kDDDDDDDRk
    klDDDDDMMk.
    klddDddMk..
    .kcddkkdk..
    .kkkkk.kk..

  scuttler: |
    ..kkk.....kkk.
    .kRkRk...kRk..
    .kRRk....kRRRk
    ..krk.k.k.krk.
    ...krklklkrk..
    ...kRRRRRRrk..
    .kkRaRRRRrrrkk
    kqkRRRRRrrrqkq
    .kkrRRrrrrqqk.
    kqkkrrrrqqqkqk
    .k.qkkkkkkkq.k
  scuttler stepping: {picture: scuttler, mirror: true}

  adder: |
    ....r.r...
    .....r....
    ....kkk...
    ...kYyYk..
    ...kkykk..
    ...kyyzk..
    ....kyPk..
    .....kyzk.
    ....kkPzk.
    ..kkyyzk..
    .kyPzkk...
    .kyzk.....
    ..kPzkkk..
    ...kkzPzk.
    .....kkk..
  adder stepping: {picture: adder, mirror: true}

  hound front: |
    .kk....kk.
    .ktk..ktk.
    .ksskkssk.
    kSSSSSSSsk
    kSYkSSkYsk
    kSSSMMSstk
    .ksMkkMtk.
    .kskrrktk.
    .ksSMMstk.
    .kssSSttk.
    .kskkkktk.
    .kSk..kSk.
    .kkk..kkk.
  hound back: |
    .kk....kk.
    .ktk..ktk.
    .ksskkssk.
    kSSSttSSsk
    kSSsttsstk
    .kssttstk.
    .kSsttstk.
    .kSskkstk.
    .kskSSktk.
    .kskSsktk.
    .kskMMktk.
    .kSkkkkSk.
    .kkk..kkk.
  hound body: |
    ..........kk....
    .........ktkk...
    kk.......ksSSk..
    kMk.kkkkksSYkkkk
    kSskttttsSSSSSSk
    .kksSSSSSSsskrk.
    ..kssssssMMkkk..
    ..kstkkkksMk....
    ................
    ................
  paws:
    shift: [-2, 8]
    picture: |
      ktk....ksk
      kSSk...kSS
      kkkk...kkk
  hound side: [hound body, paws]
  hound running: [hound body, {picture: paws, mirror: true, shift: [-4, 0]}]

  reedling front: |
    ...p.p.p....
    ...kdkdkk...
    kk.kEEEEk.kk
    kEkEEEEEEkEk
    .kEYkEEkYEk.
    ..kEEEEEFk..
    ...kEkkFk...
    ..kkdDDdkk..
    .kEkdDddkFk.
    .kkkcdcckkk.
    ...kEkkFk...
    ...kkkkFk...
    ......kkk...
  reedling back: |
    ...p.p.p....
    ...kdkdkk...
    kk.kddddk.kk
    kEkEdcdcFkFk
    .kEEEcEcFFk.
    ..kEEEEFFk..
    ...kFFFFk...
    ..kkdDDdkk..
    .kEkdDddkFk.
    .kkkcdcckkk.
    ...kEkkFk...
    ...kkkkFk...
    ......kkk...
  reedling side: |
    ..p.p.p...
    ..kdkdkk..
    kkkdEEEk..
    kEEEEEEEk.
    .kkEEYkEEk
    ..kEEEEEkk
    ...kFEkk..
    ..kdDDdk..
    ..kdEEEkS.
    ..kcdcck..
    ...kEFk...
    ...kEFFk..
    ...kkkkk..
  elder front: {picture: reedling front, swap: {d: u, D: U, c: i, p: l, E: G, F: f}}
  elder back: {picture: reedling back, swap: {d: u, D: U, c: i, p: l, E: G, F: f}}
  elder side: {picture: reedling side, swap: {d: u, D: U, c: i, p: l, E: G, F: f}}

  mound: |
    ...p......p...
    ...F..kkk.F...
    ..kFkkFFfkFk..
    .kFFFFEFFfffk.
    kFFEFFFFFFfffk
    kFFFFFFfFffefk
    kfFFFfFFffffek
    kfFfFFFffffeek
    kffffffffefeek
    .kefeffefeeek.
    kffkkkkkkkkeek
    .kk........kk.
  lurker face: |
    .Yk..kY.
    ........
    klkllklk
    kkkkkkkk
    .klkklk.
  lurker front: [mound, {picture: lurker face, shift: [0, 2]}]
  lurker side: [mound, {picture: lurker face, shift: [6, 2]}]

  broodling: |
    .k..r.r..k.
    ..k.kkk.k..
    k..kYtYk..k
    .kkkttTkkk.
    ...kkkkk...
    .kktEtTTkk.
    k.ktEETTk.k
    ..kkTTTkk..
    .k..kkk..k.
  broodling stepping: {picture: broodling, mirror: true, shift: [-2, -2]}

  brood mother: |
    .kk...l..l...kk.
    ..Tk..kkkk..kT..
    k..TkkrttrkkT..k
    Tk..kttrrtTk..kT
    .TkkkktttTkkkkT.
    ..TTTkkkkkkTTT..
    ...kkuuuuiikk...
    .kkTkuUEuiikTkk.
    kTTkuUuEEuiikTTk
    T..kuuEYYEiik..T
    ..kkuuuEEiiikk..
    .kTkuuuEiiiikTk.
    kT..kuiiiiik..Tk
    T....kkiikk....T
    .......kk.......
  brood mother stepping: {picture: brood mother, mirror: true}

  guard front: |
    ....kkkkk.....
    ...ksSSstk..l.
    ..kTTTTTTTk.S.
    ..kMkkMkknk.S.
    ..kMrkMkrnk.S.
    ...kMMkMnk..S.
    ...kMkMknk..S.
    .kkkkkMkkkkzzz
    kppkMMMMnkMkP.
    kpskkkMkkkkk..
    kppkMMMMnk....
    .kkkbbbjjk....
    ...kMk.knk....
    ...kMk.kkk....
    ...kkk........
  guard back: |
    .....kkkkk....
    .l..ksSSstk...
    .S.kTTTTTTTk..
    .S.kMMMMMnnk..
    .S.kMMMMnnnk..
    .S..kMMnnnk...
    .S...kkMkk....
    zzzkkbbbbjkkk.
    .PkMkbBbbjkppk
    ..kkkbBbjjkppk
    ....kbbbjjkppk
    ....kbkbkjkkk.
    ....kMk.knk...
    ....kMk.kkk...
    ....kkk.......
  guard side: |
    ...kkkkk....
    ..ksSSstk..l
    .kTTTTTTTk.S
    .knMMMkkMk.S
    .knMMMrkMk.S
    ..knMMMMk..S
    ...kkMkMk..S
    ..kbkMkkk.zz
    ..kbMMMMMMMP
    ..kbkMkkkkk.
    ..kbMMMk....
    ..kjbbbk....
    ...kMknk....
    ...kMMknk...
    ...kkkkkk...
  crown:
    shift: [-2, -14]
    picture: |
      y..y..y
      yYyryYy
  king front: [{picture: guard front, swap: {b: u, B: U, j: i, p: y, r: v, T: z, S: v}}, crown]
  king back: [{picture: guard back, swap: {b: u, B: U, j: i, p: y, T: z, S: v}}, {picture: crown, shift: [2, 0]}]
  king side: [{picture: guard side, swap: {b: u, B: U, j: i, r: v, T: z, S: v}}, crown]

  wraith: |
    .....W....
    ....WW...v
    v..WvW....
    ..WvvWW...
    .WvvlvvW..
    .WvlllvvW.
    WvlllllvW.
    WvllllllvW
    WvllllllvW
    .WvllllvW.
    ..WvvvvW..
    v..WWWW...
  hollow eyes:
    shift: [0, 4]
    picture: |
      V..V
      V..V
  wraith flickering: {picture: wraith, mirror: true, shift: [0, -2]}

  drake front: |
    .k...k....k...k.
    kQk.kDk..kDk.kQk
    kQQk.kDkkDk.kQQk
    kqQQkkRRRrkkQQqk
    kqqQkRRRRrrkQqqk
    kqQqkYkRrkYkqQqk
    kqqqkRRRRrrkqqqk
    kqkqkkRkkrkkqkqk
    kk.kkrkxxkqkk.kk
    ...kRrkkkkrqk...
    ...kRrDDDDrqk...
    ...kRrddddrqk...
    ...krrDDDDqqk...
    ..kRrkkkkkkrqk..
    ..klklk..kkkkk..
    ..kkkkk.........
  drake back: |
    .k...k....k...k.
    kQk.kDk..kDk.kQk
    kQQk.kDkkDk.kQQk
    kqQQkkRRRrkkQQqk
    kqqQkRRyyrrkQqqk
    kqQqQkRRrrkQqQqk
    kqqqqQRyyrQqqqqk
    kqkqkRRRrrqkqkqk
    kk.kkRRyyrqkk.kk
    ...kRRRrrrqqk...
    ...kRrryyrqqk...
    ...krrkrrkqqk...
    ..kRrkkryqkqqk..
    ..kkkk.krqkkkk..
    ........krqkk...
    .........kkxk...
  drake body: |
    ...kk.....kk....
    ..kQQk....kDk...
    .kQqQQk....kDkk.
    kQqqQqQk..kRRRRk
    kqkqqQqQk.kRYkRR
    kk.kqqQQkkRRrrrr
    ....kkQkkRRrkxkk
    k..kyRkRRRrDk.k.
    xk.kRRRRRrrDk...
    krkRRrrrrrDDk...
    kqrrrrqrrDDk....
    .kkqqDDDDDk.....
    ................
    ................
  claws: {picture: paws, swap: {t: q, s: r, S: R}, shift: [0, 4]}
  drake side: [drake body, claws]
  drake striding: [drake body, {picture: claws, mirror: true, shift: [-4, 0]}]

outfits:
  # Heath hare.
  1:
    north: [hare back, {picture: hare back, shift: [0, -2]}, hare back]
    east: [hare side, {picture: hare side, shift: [0, -2]}, hare side]
    south: [hare front, {picture: hare front, shift: [0, -2]}, hare front]
  # Scuttler.
  2:
    north: [scuttler, scuttler stepping, scuttler]
    east: [{picture: scuttler, turn: 1}, {picture: scuttler stepping, turn: 1}, {picture: scuttler, turn: 1}]
    south: [{picture: scuttler, turn: 2}, {picture: scuttler stepping, turn: 2}, {picture: scuttler, turn: 2}]
  # Fen adder.
  3:
    north: [adder, adder stepping, adder]
    east: [{picture: adder, turn: 1}, {picture: adder stepping, turn: 1}, {picture: adder, turn: 1}]
    south: [{picture: adder, turn: 2}, {picture: adder stepping, turn: 2}, {picture: adder, turn: 2}]
  # Moor hound.
  4:
    north: [hound back, {picture: hound back, shift: [0, -2]}, hound back]
    east: [hound side, hound running, hound side]
    south: [hound front, {picture: hound front, shift: [0, -2]}, hound front]
  # Reedling.
  5:
    north: [reedling back, {picture: reedling back, mirror: true}, reedling back]
    east: [reedling side, {picture: reedling side, shift: [0, -2]}, reedling side]
    south: [reedling front, {picture: reedling front, mirror: true}, reedling front]
  # Reedling elder.
  6:
    north: [elder back, {picture: elder back, mirror: true}, elder back]
    east: [elder side, {picture: elder side, shift: [0, -2]}, elder side]
    south: [elder front, {picture: elder front, mirror: true}, elder front]
  # Mire lurker.
  7:
    north: [mound, {picture: mound, shift: [0, -2]}, mound]
    east: [lurker side, {picture: lurker side, shift: [0, -2]}, lurker side]
    south: [lurker front, {picture: lurker front, shift: [0, -2]}, lurker front]
  # Broodling.
  8:
    north: [broodling, broodling stepping, broodling]
    east: [{picture: broodling, turn: 1}, {picture: broodling stepping, turn: 1}, {picture: broodling, turn: 1}]
    south: [{picture: broodling, turn: 2}, {picture: broodling stepping, turn: 2}, {picture: broodling, turn: 2}]
  # Barrow guard.
  9:
    north: [guard back, {picture: guard back, shift: [0, -2]}, guard back]
    east: [guard side, {picture: guard side, shift: [0, -2]}, guard side]
    south: [guard front, {picture: guard front, shift: [0, -2]}, guard front]
  # Grave light.
  10:
    north: [wraith, wraith flickering, wraith]
    east:
      - [wraith, {picture: hollow eyes, shift: [4, 0]}]
      - [wraith flickering, {picture: hollow eyes, shift: [4, -2]}]
      - [wraith, {picture: hollow eyes, shift: [4, 0]}]
    south: [[wraith, hollow eyes], [wraith flickering, hollow eyes], [wraith, hollow eyes]]
  # Brood mother.
  11:
    north: [brood mother, brood mother stepping, brood mother]
    east: [{picture: brood mother, turn: 1}, {picture: brood mother stepping, turn: 1}, {picture: brood mother, turn: 1}]
    south: [{picture: brood mother, turn: 2}, {picture: brood mother stepping, turn: 2}, {picture: brood mother, turn: 2}]
  # Barrow king.
  12:
    north: [king back, {picture: king back, shift: [0, -2]}, king back]
    east: [king side, {picture: king side, shift: [0, -2]}, king side]
    south: [king front, {picture: king front, shift: [0, -2]}, king front]
  # Cinder drake.
  13:
    north: [drake back, {picture: drake back, mirror: true}, drake back]
    east: [drake side, drake striding, drake side]
    south: [drake front, {picture: drake front, mirror: true}, drake front]
