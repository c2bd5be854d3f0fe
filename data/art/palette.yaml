# The colours of all art. In a pixel map a dot is clear.
palette:
  k: "#221c26"  # outlines
  l: "#ffffff"

  # Grass, then leaves, each from dark to light.
  h: "#4f8c42"
  g: "#5a9a48"
  G: "#68a851"
  e: "#1f4a30"
  f: "#2f6b3c"
  F: "#3f8a47"
  E: "#7cc05c"

  # Water.
  V: "#356cb0"
  w: "#3a74b8"
  W: "#5a98d4"
  v: "#b4dcf2"

  # Grey stone.
  T: "#4a4856"
  t: "#74747f"
  s: "#8a8a94"
  S: "#a2a2aa"

  # Marble.
  N: "#a8a294"
  n: "#c6c1b3"
  m: "#d8d4c8"
  M: "#ebe8de"

  # Cellar stone.
  J: "#2e2826"
  j: "#4c423c"
  b: "#5c5048"
  B: "#6a5d52"

  # Earth.
  c: "#9c7f54"
  d: "#ac9062"
  D: "#c4aa78"

  # Wood.
  P: "#523522"
  p: "#7a5030"
  o: "#9a6a3c"
  O: "#b5834c"

  # Brick and cloth.
  Q: "#5e2a28"
  q: "#8c3c32"
  r: "#b0503c"
  R: "#cc6c4c"

  # Gold and fire.
  z: "#b07c20"
  x: "#f07828"
  y: "#e8b838"
  Y: "#fbe58a"

  # Magic.
  i: "#53308e"
  u: "#8a4fd0"
  U: "#c9a4f6"
  L: "#c4f05a"  # venom, which must show on grass

  # Skin.
  A: "#cf9870"
  a: "#f0c098"

  # A creature's outfit multiplies these by its own colours.
  1: {colour: "#ffffff", tint: head}
  2: {colour: "#ffffff", tint: body}
  3: {colour: "#b8b8b8", tint: body}
  4: {colour: "#ffffff", tint: legs}
  5: {colour: "#c8c8c8", tint: feet}

pictures:
  flame:
    shift: [0, -8]
    picture: |
      ...x....
      ...xx...
      ..xyx.x.
      .xxyyxx.
      .xyYYyx.
      xxyYlyxx
