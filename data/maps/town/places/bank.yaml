# The bank.
origin: [76, 98]
dress: true

legend:
  "=": stone wall
  "v": stone window
  "!": [stone wall, wall torch]
  "#": [marble floor, stone wall]
  "w": [marble floor, stone window]
  "T": [marble floor, stone wall, wall torch]
  "+": [marble floor, protection zone, stone arch]
  ".": [marble floor, protection zone]
  ",": [carpet, protection zone]
  "_": [marble floor, protection zone, bench]
  "B": [marble floor, protection zone, bookshelf]
  "p": [marble floor, protection zone, potted plant]
  "-": [marble floor, protection zone, counter]
  "*": [marble floor, protection zone, table, candles]

floors:
  7: |
    ==!=!==
    =BB.BB#
    v....*w
    =.----#
    v..,..w
    =p.,._#
    =wT+#w#

place:
  - {at: [77, 99, 6], prefab: slate_roof_6x6}
  - {at: [78, 100, 6], prefab: chimney}
  - {at: [80, 101, 7], prefab: book, movable: false, portable: false, description: It is the ledger.}
  - {at: [81, 105, 7], prefab: bank sign, inscription: "Bank of Larkholm. Coins in the ledger weigh nothing."}
