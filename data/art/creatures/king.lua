-- The barrow king: a crowned skeleton, half as tall again as a man, with a frozen sword.
local Stage = require("creatures.stage")
local palette = require("lib.palette")
local views = require("creatures.maps").views

local king = {}

local head = views(-21, [[
  ........ed........  ........e.........  ........ed........
  .e......fd......d.  ..e.....f.....e...  .e......fd......d.
  .f..e..efdd..d..d.  ..f..e.efd.e..f...  .f..e..efdd..d..d.
  .fe.fe.feed.ed.dc.  ..fe.f.fed.f.ed...  .fe.fe.feed.ed.dc.
  .effffeeyxeeedddc.  ..effffeeeeeedy...  .effffeeeeeeedddc.
  .deexeeexwddwddcc.  ..deexeeexdddcw...  .deeeeeeddddddccc.
  ..cddddccccccbbb..  ..cddddcccccccb...  ..cddddccccccbbb..
  ..45666655555443..  ..344566665555....  ..45666555544433..
  ..56655555555543..  ..3456655555554...  ..45655555444433..
  ..5###555555###3..  ..345555555###5...  ..45555454444333..
  ..5#EF#5554#FE#3..  ..34455554##EF#...  ..44554544443332..
  ..4##E##54##E##3..  ..33444554###E#5..  ..34444434433332..
  ..45###5#45###43..  ..233443455###55#.  ..33444443333322..
  ...45555##44443...  ...2333234555554..  ...334433333222...
  ....3455554433....  ....222#3454545...  ....3333332222....
  ....4#5#5#4#43....  .......3#5#5#4#...  .....23433222.....
  ....4########3....  .......43######...  ..................
  ....45#5#4#433....  .......445#5#4....  ..................
  .....34544332.....  ........344443....  ..................
]])

local body = views(-6, [[
  ......de..................dc......  ........de................  ......de..................dc......
  ......ded................cdc......  ........ded...............  ......deeeeeddddddddddccccdc......
  .z....dedb..............bcdc....y.  ........dedc..............  .z....deeeeddddddddddcccccdc....y.
  .zy...cddbb............bbccb...yx.  .....z..cddcb.............  .zy...cddddddcccccccccccbccb...yx.
  ..zy45554cbb..........bbc4443yyx..  .....zy45554cb............  ..zy45554cccccccbbbbbbbbb4443yyx..
  ..45666554YYX34y..x32XXW45544332..  .....456665543y.x43.......  ..45666554YZYYYYYXXXXXWW45544332..
  .456655544345YYXXXXXW433454443322.  ....45665554432YYX543.....  .4566555443eeeddddddccc3454443322.
  .45554444335665YFEX54432444433322.  ....455544443325YE654.....  .455544443eeeeddddddcccc444433322.
  .YZYYXXXXW456554ED4443322YXXXXWWW.  ....YZYYXXXXW234556554....  .YZYYXXXXWeeeddddddddcccYYXXXXWWW.
  ..c3443b224555444334433222b3322b..  ....dedb34432234455543....  ...deeedeeedddYddddXddcccdcccbb...
  ..c3443b123444433223332221b3322b..  ....dedb34431223444432....  ...deeddeeddddYYYXXXddcccdcccbb...
  ..cdzyxb112333222222222211byxwbb..  ...deedb1zyx112233322.....  ...deeddeeddddYYXXXWddccccdccbb...
  ..cdzyb1111yzzyy1yyxxw11111bxwbb..  ...dedcb1zy111yzzyyx1.....  ...deddeeedddddddddddccccbdccbb...
  .dcdyxb11111111yzx111111111bxwbbb.  ...dedcb1yx1111111y11.....  ..deeddeeddcdddddcdddcccccbccbbb..
  .dczzyx11111yzzy1yyxw11111byxxwbb.  ...dedcbzzyx11yzzyx1......  ..deeddeeddcdedddcdddcbcccbccbbb..
  .dc4554b1111111yzx1111111114433bb.  ..deedcb45543111yx1.......  ..deddeeeddcdedddcdddcbcccbccbbb..
  .dc4443bXYYYYYZZYYXXXXXXWWb3332bb.  ..dedccb44433YYYYXXZY.....  ..deddeeddccdeddccddccbcccbbcbbb..
  .dczyzxbWXXXXXYFEXWWWWWWVVbyxywbb.  ..dedccbzyzyxXXXWWWYX.....  ..deddeeddcdeeddccddccbbcccbcbbb..
  .dcy.yb4554deeYEDXddc4332bbx.xbbb.  ..dedcb1y4y4x443deddc.....  .deeddeeddcdeeddccddccbbcccbcbbbb.
  deccbbb5654deeeYXdddc44322bbbbbbbb  .deedcb145654433deddc.....  .deeddedddcdedddccdddcbbcccbccbbb.
  deccbb45543deeeddddcc343322bbbbbbb  .dedccb145544332deddcc....  .deddeedddcdedddccdddcbbcccbccbbb.
  decbbbYYXXWdeeddddccbXXWWVVbbbbbbb  .dedccb1YYXXXWWWdeddcc....  .deddeeddccdedddccdddccbcccbbcbbb.
  decbbbaaaaadeeddddccbaaaaaaabbbbbb  .dedcbba........dedccb....  deeddeeddcdeedddccdddccbbccbbcbbbb
  decbbaaaaaadedddcdccbaaaaaaaabbbbb  deedcbba........dedccb....  deeddeeddcdeeddcccdddccbbcccbcbbbb
  decbba.....dedcdcdcbb........abbbb  dedccbba........ddcdcb....  deddeedddcdeeddcccdddccbbcccbccbbb
  dccbba.....dd.cd.ccb.........abbbb  dedccbba........d.cd.b....  deddeedddcdedddccbdddccbbcccbccbbb
  dcbba......d..c...c...........abbb  dedcbba...................  deddeeddccdedddccbddcccbbcccbbcbbb
  dcbba.........................abbb  dedcbba...................  dedcdeddccdeddcccbddcccbbcccbbcbbb
  dc.ba.........................ab.b  ded.cba...................  dd.cdedd.cdeddc.cbddc.cbbccc.bcb.b
  d..b...........................b..  dd..cb....................  d..cdd.d..ddd.c..bdc...bb.cc..cb..
  ..................................  d...c.....................  ....d......d......c.....b..c......
]])

local leg = views(15, [[
  .33332..  ..33332...
  .yzyxw..  ..yzyxw...
  ..zyx...  ...zyx....
  ..zyx...  ...zyx....
  .XYYXW..  ..XYYXW...
  .45543..  ..45543...
  .56543..  ..56543...
  .45433..  ..45433...
  ..4432..  ...4432...
  ..4432..  ...4432...
  .455432.  ..345543..
  4565432.  ..34565543
  4554332.  ..33444433
  3333222.  ..22222222
]])

local sword = views(-17, "....F.....\n....FE....\n" .. ("...FFED...\n...FEED...\n...FEDC...\n"):rep(8) .. [[
  Y..FEDC..W
  YZYYYXXXWW
  .XXXFEWWV.
  ...zyzx...
  ...yxyw...
  ...zyxw...
  ....YX....
  ....XW....
]])

local ARMOUR = { "steel", "purple", "ice", "bone", "gold" }

---@param cell art.Cell
---@return art.Canvas
function king.king(cell)
  local stage = Stage.new(cell, 64, 64, 42)
  local stride, y, view = stage.stride, stage.bob, stage.view
  local blade = { x = ({ south = -15, east = 15, north = 16 })[view], y = y - stride, edge = 3 }
  if view ~= "south" then stage:put(sword, ARMOUR, blade) end
  if view == "east" then
    stage.canvas:limb({ 46, 38 + y, 2.5 }, { 55, 44 + blade.y, 1.6 }, palette.ramps.steel, -1)
    stage:put(leg, ARMOUR, { x = 3, swing = -6 * stride, lift = -1, y = stage.frame == 2 and -2 or 0 })
    stage:put(leg, ARMOUR, { swing = 6 * stride, edge = 2, y = stage.frame == 4 and -2 or 0 })
  else
    if view == "south" then stage.canvas:box(29, 44, 26, 11, palette.ramps.purple[1]) end
    stage:put(leg, ARMOUR, { x = -5, y = math.min(stride * 2, 0) })
    stage:put(leg, ARMOUR, { x = 5, y = math.min(-stride * 2, 0), flip = true, lift = -1 })
  end
  stage:put(body, ARMOUR, { y = y, swing = view == "east" and -y or 0 })
  stage:put(head, { "bone", "gold", "ice", "red" }, { x = view == "east" and 3 or 0, y = y, edge = 3 })
  if view == "south" then stage:put(sword, ARMOUR, blade) end
  return stage:finish(16, 5)
end

return king
