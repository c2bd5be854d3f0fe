# Place it over the north-west tile of a room. It covers the south and east walls too.

legend:
  "┌": tiled corner north-west
  "┬": tiled eaves north
  "┐": tiled corner north-east
  "├": tiled eaves west
  "┤": tiled eaves east
  "└": tiled corner south-west
  "┴": tiled eaves south
  "┘": tiled corner south-east
  "╔": tiled hip north-west
  "╦": tiled slope north
  "╗": tiled hip north-east
  "╠": tiled slope west
  "╣": tiled slope east
  "╚": tiled hip south-west
  "╩": tiled slope south
  "╝": tiled hip south-east

floors:
  0: |
    ┌┬┬┬┬┬┬┬┐
    ├╔╦╦╦╦╦╗┤
    ├╠╔╦╦╦╗╣┤
    ├╠╠╔╦╗╣╣┤
    ├╠╠╚╩╝╣╣┤
    ├╠╚╩╩╩╝╣┤
    ├╚╩╩╩╩╩╝┤
    └┴┴┴┴┴┴┴┘
