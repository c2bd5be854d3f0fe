# Creatures, by the `look` of their outfit. A facing's first frame stands, and the others walk.
# West is the mirror of east unless it is given.
pictures:
  wanderer front:
    shift: [0, -4]
    picture: |
      ...kkkkkk...
      ..k111111k..
      .k11111111k.
      .k11aaaa11k.
      .k1akaaka1k.
      ..kaaaaaak..
      ..kkAaaAkk..
      .k22233222k.
      k3k222222k3k
      k3k222222k3k
      kakPPyyPPkak
      .kk444444kk.
  wanderer back:
    shift: [0, -4]
    picture: |
      ...kkkkkk...
      ..k111111k..
      .k11111111k.
      .k11111111k.
      .k11111111k.
      ..k111111k..
      ..kkAAAAkk..
      .k22222222k.
      k3k222222k3k
      k3k233332k3k
      kakPPPPPPkak
      .kk444444kk.
  wanderer side:
    shift: [0, -4]
    picture: |
      ...kkkkkk...
      ..k111111k..
      .k11111111k.
      .k1111aaak..
      .k111aakak..
      ..k11aaaaak.
      ...kkAaakk..
      ...k22222k..
      ...k23322k..
      ...k23322k..
      ...kPaaPyk..
      ...k44444k..

  legs:
    shift: [0, 12]
    picture: |
      k44kk44k
      k44kk44k
      k55kk55k
      kkkkkkkk
  step:
    shift: [0, 12]
    picture: |
      k44kk44k
      k44kk55k
      k55kkkkk
      kkkk....
  other step: {picture: step, mirror: true}
  legs from the side:
    shift: [0, 12]
    picture: |
      ..k444k.
      ..k444k.
      ..k5555k
      ..kkkkkk
  stride:
    shift: [0, 12]
    picture: |
      ..k44k44k.
      .k44k.k44k
      k55k..k555
      kkk...kkkk

outfits:
  128:
    north: [[wanderer back, legs], [wanderer back, step], [wanderer back, other step]]
    east: [[wanderer side, legs from the side], [wanderer side, stride], [wanderer side, legs from the side]]
    south: [[wanderer front, legs], [wanderer front, step], [wanderer front, other step]]
    addons:
      - {north: wide hat, east: wide hat, south: wide hat}
      - {north: staff in the left, east: staff in the right, south: staff in the right}
