# Place it over the north-west tile of a room. It covers the south and east walls too.

legend:
  "┌": slate corner north-west
  "┬": slate eaves north
  "┐": slate corner north-east
  "├": slate eaves west
  "┤": slate eaves east
  "└": slate corner south-west
  "┴": slate eaves south
  "┘": slate corner south-east
  "╔": slate hip north-west
  "╦": slate slope north
  "╗": slate hip north-east
  "╠": slate slope west
  "╣": slate slope east
  "╚": slate hip south-west
  "╩": slate slope south
  "╝": slate hip south-east
  "<": slate ridge end west
  ">": slate ridge end east

floors:
  0: |
    ┌┬┬┬┬┬┬┬┬┐
    ├╔╦╦╦╦╦╦╗┤
    ├╠╔╦╦╦╦╗╣┤
    ├╠╠╔╦╦╗╣╣┤
    ├╠╠╠<>╣╣╣┤
    ├╠╠╚╩╩╝╣╣┤
    ├╠╚╩╩╩╩╝╣┤
    ├╚╩╩╩╩╩╩╝┤
    └┴┴┴┴┴┴┴┴┘
