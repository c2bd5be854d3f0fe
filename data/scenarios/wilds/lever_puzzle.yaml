# The abbey's levers, on the pack's own map.
marks:
  nave: [84, 41, 7]
  first: [88, 38, 7]
  first altar: [88, 37, 7]
  second: [80, 38, 7]
  third: [88, 43, 7]
  fourth: [80, 43, 7]
  gate: [84, 36, 7]
  outside: [84, 37, 7]
players:
  Ann: nave
  Bob: [85, 41, 7]

scenarios:
  - name: A wrong first lever does nothing
    steps:
      - use: third
      - {expect: Ann, told: {containing: not the next}}
      - {expect: third, is: lever}
      - {expect: gate, holds: portcullis}

  - name: A wrong lever undoes the right ones, and the right order works afterwards
    steps:
      - use: first
      - use: second
      - {expect: first, is: pulled lever}
      - {expect: first altar, holds: 1 candles}
      - use: fourth
      - {expect: first, is: lever}
      - {expect: second, is: lever}
      - {expect: first altar, holds: 0 candles}
      - use: third
      - {expect: gate, holds: portcullis}
      - use: first
      - use: second
      - use: third
      - use: fourth
      - {expect: gate, holds: raised portcullis}

  - name: An attempt that is left lapses
    steps:
      - use: first
      - wait: 110s
      - {expect: first, is: pulled lever}
      - wait: 11s
      - {expect: first, is: lever}
      - {expect: first altar, holds: 0 candles}

  - name: Two players share an attempt, and pulling the same lever does not spoil it
    steps:
      - use: first
      - {use: first, by: Bob}
      - {expect: Bob, told: This lever is down already.}
      - {use: second, by: Bob}
      - use: third
      - {use: fourth, by: Bob}
      - use: third
      - {expect: Ann, told: The gate is open already.}
      - {expect: gate, holds: raised portcullis}

  - name: An attempt and the open gate's timer outlast restarts, and the gate crushes nobody
    steps:
      - use: first
      - use: second
      - restart
      - {expect: first altar, holds: 1 candles}
      - use: third
      - use: fourth
      - restart
      - go_to: gate
      - {expect: Ann, at: gate}
      - wait: 60s
      - {expect: gate, holds: portcullis}
      - {expect: Ann, at: outside}
      - {expect: fourth, is: lever}
      - {expect: first altar, holds: 0 candles}
