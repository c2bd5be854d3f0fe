# What two players do with each other.
map:
  legend: {".": grass}
  floors:
    7: |
      abc
      .x.
players:
  Ann: {at: a, carries: [letter, 5 apple]}
  Bob: b

scenarios:
  - name: Players hear and push each other
    steps:
      - say: Make way!
      - {expect: Bob, heard: "Ann: Make way!"}
      - {push: Bob, to: c}
      - {expect: Bob, at: c}
      - log_out: Bob
      - say: Bob?
      - {expect_not: Bob, connected: true, heard: "Bob?"}

  - name: A letter and two apples change hands
    steps:
      - {write: Enjoy the apples., on: letter}
      - {move: letter, to: x}
      - {move: apple, count: 2, to: x}
      - {move: {prefab: apple, at: x}, to: Bob, by: Bob}
      - {read: x, by: Bob}
      - {expect: Bob, reads: Enjoy the apples., holds: 2 apple}
      - {expect: Ann, holds: [3 apple, 0 letter]}
