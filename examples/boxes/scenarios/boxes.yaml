# The first room that is given out has its corner at [1000, 1000, 7], and the second at [1032, 1000, 7].
marks:
  hall: [100, 100, 7]
  first pad: [97, 98, 7]
  second pad: [99, 98, 7]
  start: [1001, 1001, 7]
  box start: [1003, 1001, 7]
  half way: [1004, 1001, 7]
players:
  Ann: {}
scenarios:
  - name: Every level can be solved, and leads to the next
    steps:
      - walk_to: first pad
      - {expect: Ann, at: start, told: "Level 1: First push."}
      - walk: 3 east
      - {expect: Ann, told: [Solved in 3 moves. A record!, "Level 2: Round the back."]}
      - walk: [2 east, north, east, 2 south, 3 west, south, west, 2 north]
      - {expect: Ann, told: Solved in 13 moves. A record!}
      - walk: [south, 4 east, 2 north, 2 south, 3 west, north, west, north, 3 east, north, east, 2 south]
      - {expect: Ann, told: Solved in 22 moves. A record!}
      - walk: [north, east, 2 north, west, 3 south, 2 north, 2 west, 2 south, 2 north, west, north, 2 west, south,
               east, 3 south, east, south, 4 east, north, west, 3 north, 3 west, north, west,
               3 south, 2 north, 4 east, 4 south, 5 west, north, east]
      - {expect: Ann, at: hall, told: [Solved in 61 moves. A record!, That was the last level. Well done!]}
      - {expect: start, holds: [], item: false}

  - name: A level is closed until the one before it is solved
    steps:
      - walk_to: second pad
      - {expect: Ann, told: Solve level 1 first., puzzle: false}

  - name: Undo takes back pushes and steps, even after the server has restarted
    steps:
      - walk_to: first pad
      - walk: 2 east
      - {expect: half way, is: box}
      - {expect: Ann, told: "Moves: 2"}
      - restart
      - say: /undo
      - {expect: box start, is: box}
      - say: /undo
      - {expect: Ann, at: start, puzzle: {moves: 0}}
      - say: /undo
      - {expect: Ann, told: There is nothing to undo.}

  - name: Restart sets a level up again, and leave ends it
    steps:
      - walk_to: first pad
      - walk: 2 east
      - say: /restart
      - {expect: Ann, at: start, puzzle: {moves: 0}}
      - {expect: box start, is: box}
      - {expect_not: half way, holds: box}
      - say: /leave
      - say: /restart
      - {expect: Ann, at: hall, told: You are in no level.}

  - name: What cannot be done is no move
    steps:
      - walk_to: first pad
      - step: north
      - walk: 3 east
      - {expect: Ann, told: Solved in 3 moves. A record!}
      - step: south_east
      - {expect: Ann, told: No diagonal moves.}
      - walk: [south, south]
      - {expect: Ann, told: It will not budge., puzzle: {moves: 1}}

  - name: Players have their own rooms, and the best scores are saved
    players:
      Ann: {}
      Bob: {}
    steps:
      - walk_to: first pad
      - {walk_to: first pad, by: Bob}
      - walk: [east, west, 3 east]
      - {expect: Ann, told: Solved in 5 moves. A record!}
      - {expect: Bob, at: [1033, 1001, 7]}
      - {walk: 3 east, by: Bob}
      - restart
      - say: /scores
      - {expect: Ann, told: ["First push: yours 5, record 3 by Bob.", "The pillar: yours none, record none."]}
