# Levers, switches and doors. docs/scenarios.md describes this kind of file.
map:
  legend:
    ".": grass
    "#": [grass, brick wall]
    L: [grass, lever]
    S: pressure switch
    D: [grass, {prefab: locked door, action: 12}]
    V: [grass, {prefab: level door, action: 1002}]
  floors:
    7: |
      ###c#e#
      #L#D#V#
      .Sab.d.

scenarios:
  - name: A lever stays pulled through a restart
    players: {Ann: a}
    steps:
      - use: L
      - {expect: L, is: pulled lever}
      - restart
      - {expect: L, is: pulled lever}
      - use: L
      - {expect: L, is: lever}

  - name: A switch is down while it is stood on
    players: {Ann: a}
    steps:
      - step: west
      - {expect: S, holds: pressed switch}
      - step: west
      - {expect: S, holds: pressure switch}

  - name: A locked door opens only to its own key
    players:
      Ann: {at: b, carries: [{prefab: key, action: 13}]}
    steps:
      - use: D
      - {expect: Ann, told: It is locked.}
      - {use: key, on: D}
      - {expect: D, is: locked door}
      - {give: {prefab: key, action: 12}, to: Ann}
      - {use: {prefab: key, action: 12}, on: D}
      - walk: 2 north
      - {expect: Ann, at: c}

  - name: A level door lets in veterans
    players: {Ann: d}
    steps:
      - use: V
      - {expect: Ann, at: d}
      - {set: Ann, level: 2}
      - use: V
      - step: north
      - {expect: Ann, at: e}
      - {expect: V, is: level door}
