# Place it over the north-west tile of a room. It covers the south and east walls too.

legend:
  "┌": thatched corner north-west
  "┬": thatched eaves north
  "┐": thatched corner north-east
  "├": thatched eaves west
  "┤": thatched eaves east
  "└": thatched corner south-west
  "┴": thatched eaves south
  "┘": thatched corner south-east
  "╔": thatched hip north-west
  "╦": thatched slope north
  "╗": thatched hip north-east
  "╠": thatched slope west
  "╣": thatched slope east
  "╚": thatched hip south-west
  "╩": thatched slope south
  "╝": thatched hip south-east
  "*": thatched peak

floors:
  0: |
    ┌┬┬┬┐
    ├╔╦╗┤
    ├╠*╣┤
    ├╚╩╝┤
    └┴┴┴┘
