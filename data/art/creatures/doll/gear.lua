-- What is carried. A thing in the hand is gripped at rows 19 and 20.
local views = require("creatures.maps").views

---@param top integer
---@param ramps string[] the second is that of the hand
---@param text string
---@return art.Piece
local function held(top, ramps, text) return { on = "hand", ramps = ramps, map = views(top, text) } end

---@param rows integer
---@return string
local function shaft(rows) return ("...DC...\n"):rep(rows) end

return {
  staff = held(7, { "red", "skin", "wood" }, [[
    ..EED...
    .ED.DC..
    .D..DC..
    ...443..
    ..4DC...
  ]] .. shaft(16)),
  ["orb staff"] = held(4, { "ice", "skin", "wood", "gold" }, [[
    ...54...
    ..5*54..
    ..5543..
    .y.43.w.
    .xy..xw.
    ..xyxw..
  ]] .. shaft(18)),
  ["sun staff"] = held(3, { "gold", "skin", "gold" }, [[
    ...54...
    .5.54.3.
    ..5654..
    556*6433
    ..5543..
    .4.43.3.
  ]] .. shaft(19)),
  spear = held(0, { "steel", "skin", "wood", "red" }, [[
    ...6....
    ...64...
    ..564...
    ..5643..
    ..5543..
    ...43...
    ..xxww..
  ]] .. shaft(21)),
  pitchfork = held(4, { "steel", "skin", "wood" }, [[
    .5.5.4..
    .5.5.4..
    .5.5.3..
    .45443..
  ]] .. shaft(20)),
  oar = held(3, { "wood", "skin", "wood" }, [[
    ..5554..
    .566543.
    .565543.
    .565443.
    .555443.
    .455433.
    ..4543..
  ]] .. shaft(18)),
  broom = held(9, { "straw", "skin", "darkwood", "red" }, shaft(13) .. [[
    ..xxww..
    ..5543..
    .455443.
    .545343.
    45453433
    4.4.3.3.
  ]]),
  sword = held(7, { "steel", "skin", "wood", "gold" }, "...6....\n" .. ("...64...\n"):rep(10) .. [[
    .yzyxxw.
    ...DC...
    ...DC...
    ...yx...
  ]]),
  knife = held(12, { "steel", "skin", "darkwood" }, [[
    .6......
    .65.....
    .664....
    ..654...
    ..654...
    ...54...
    ..EDDC..
  ]] .. shaft(3)),
  ["rusty axe"] = held(9, { "copper", "bone", "darkwood", "steel" }, [[
    y..DC...
    zx4433..
    y43432..
    zx3DC...
    y3.DC...
    .x.DC...
  ]] .. shaft(9)),
  hammer = held(11, { "steel", "skin", "wood" }, [[
    .566543.
    .455432.
    .444332.
    .333222.
  ]] .. shaft(8)),
  bow = held(10, { "wood", "skin", "bone" }, [[
    ....54..
    ...54E..
    ..54.E..
    ..5..E..
    .54..E..
    .5...E..
    .5...E..
    .5...E..
    .43..E..
    .43..E..
    .43..D..
    .4...D..
    .4...D..
    .43..D..
    ..4..D..
    ..43.D..
    ...43D..
    ....32..
  ]]),
  tankard = held(15, { "wood", "skin", "bone", "steel" }, [[
    .FFE....
    FFFEE...
    5F443...
    yyxxw...
    54433...
    yxxww...
  ]]),
  ledger = held(15, { "red", "skin", "bone", "gold" }, [[
    344443..
    34yx33..
    34xw33..
    343333..
    333332..
    2FEEED..
  ]]),
  lantern = held(19, { "fire", "skin", "slate" }, [[
    ...E....
    ...D....
    ..EDC...
    .EDDDC..
    .D565C..
    .D565C..
    .D454C..
    .DDCCC..
  ]]),
  basket = held(19, { "straw", "skin", "red", "leaf" }, [[
    ..454...
    .4.x.3..
    4EDyEC3.
    5656543.
    4343432.
    .45443..
  ]]),

  buckler = { on = "shield", ramps = { "body", "steel", "wood" }, map = views(15, [[
    ..eeed..  ..eeed..  ..eeed..
    .e6554c.  .e6554c.  .eDCDCc.
    e655544c  e655544c  eCDCDCBc
    e55fe44c  e55fe44c  eCDCDCBc
    d55dc43b  d55dc43b  dBBBBBBb
    d444433b  d444433b  dCDCDCBb
    .c4333b.  .c4333b.  .cDCDCb.
    ..ccbb..  ..ccbb..  ..ccbb..
  ]]) },
  ["kite shield"] = { on = "shield", ramps = { "body", "gold", "wood" }, map = views(14, [[
    effeeedd  effeeedd  effeeedd
    e66fe54c  e66fe54c  eCDCDCBc
    e65ed44c  e65ed44c  eCDCDCBc
    efeeeddc  efeeeddc  eBBBBBBc
    e55ed44c  e55ed44c  eCDCDCBc
    d55ed43c  d55ed43c  dCDCDCBc
    .d4ed3c.  .d4ed3c.  .dDCDCc.
    .d4dc3c.  .d4dc3c.  .dDCDCc.
    ..ddcc..  ..ddcc..  ..dCDc..
    ...dc...  ...dc...  ...dc...
  ]]) },

  pack = { on = "back", ramps = { "wood", "moss", "gold" }, edge = 2, map = views(11, [[
    .de..........dc.  ..def...............  .deff3eeee3ddc..
    cdd..........ccb  .dfcec..............  cdeee2dddd2dccb.
    .bc..........bb.  .cdedc..............  .bccc2cccc2cbb..
    ................  ..4554..............  ...455554443....
    ................  .45544..............  ...455544433....
    ................  .E4443..............  ...3333ED322....
    ................  .33333..............  ...4544DC332....
    ................  .45443..............  ...454443332....
    ................  .34332..............  ...344333322....
    ................  ..222...............  ....2222222.....
  ]]) },
  quiver = { on = "back", ramps = { "wood", "marble", "red" }, edge = 2, map = views(8, [[
    ...............f.D  .f.D................  ............f.D...
    ..............feDC  .efDC...............  ...........feDC...
    ..............e.C.  ..e.C...............  ...........e.C....
    .............44.3.  ..5443..............  ..........5443....
    ..................  ..4543..............  .........4543.....
    ..................  ...443..............  .........443......
    ..................  ...4543.............  ........4543......
    ..................  ...3222.............  .......3222.......
    ..................  ....443.............  .......443........
    ..................  ....4543............  ......4543........
    ..................  ....4433............  .....4433.........
    ..................  .....32.............  ......32..........
  ]]) },
}
