-- Gems and precious things, some of which quests ask for.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps

local treasures = {}

treasures.pearl = kit.map("marble pink ice", [[
  ....66655....
  ..666666655..
  .66**6666554.
  .6***66655f4.
  666*666555fe3
  6666665555fe3
  666665555f443
  5665555544433
  5E5555444433F
  .5EE4444333F.
  .44DD43333FE.
  ..4433eeFFE..
  ....33333....]], 8)

treasures.ruby = kit.map("red", [[
  ....666655554....
  ...6*665555443...
  ..6**6655544433..
  .666*56555434433.
  66655566544333332
  55556666555544422
  .554455554443322.
  ..5544554443322..
  ...54455443322...
  ....544544322....
  .....4454332.....
  ......45432......
  .......453.......
  ........4........]], 5)

treasures.emerald = kit.map("green", [[
  ...66666655...
  ..6*66665554..
  .66*555555443.
  66655444444332
  66554*64444332
  6655*644444332
  66556444454332
  66554444544332
  65554445444332
  55554454443322
  55554444433322
  55544333333222
  .544333333322.
  ..4333333322..
  ...33222222...]], 5)

treasures.sapphire = kit.map("blue", [[
  .......6.......
  ......665......
  .....66654.....
  ....66*6544....
  ...66**65443...
  ..666*5554433..
  .6665555554333.
  666555655443332
  555556544443222
  .5554544443322.
  ..55444443322..
  ...544443322...
  ....4443352....
  .....44352.....
  ......432......
  .......3.......]], 5)

treasures.goblet = kit.map("steel red gold", [[
  ...666666555544...
  .6622222222233344.
  662222222333333443
  566622233333444432
  566666655555444332
  566*65555544443332
  FFEEEEEEedDDDDCCCB
  .56*655Efdc443332.
  .5666555cb4443332.
  ..56655554444332..
  ...555544443332...
  .....44443322.....
  .......5432.......
  .......6542.......
  ......FEEDCB......
  .......5432.......
  .......6542.......
  ......665432......
  ....6666554433....
  ..66665555444332..
  ..44444333332222..]])

treasures.ancient_coin = kit.map("straw teal", [[
  .....6666655.....
  ...66655555554...
  ..6652222222554..
  .665226262622354.
  .652226666522334.
  66522666555533343
  65222665525533343
  65222655555553343
  65222255555233343
  65222355555533343
  55233355544333543
  .ed3355543333354.
  .eed555444333543.
  ..ed44333335543..
  ...ddd44444433...
  .....c333322.....]], 5)

treasures.clapper = kit.item(function(canvas)
  canvas:ball(24, 7.5, 4.8, 4.8, ramps.gold, 1):oval(24, 7.5, 2.2, 2.2, 0)
  canvas:limb({ 20, 11.5, 1.5 }, { 12, 20, 2.4 }, ramps.gold, 1):limb({ 8, 24, 2 }, { 4.5, 27.5, 1.8 }, ramps.gold, 0.6)
  canvas:ball(10.5, 21.5, 5.6, 5.6, ramps.gold, 1)
  kit.slant(canvas, 4, 6, "6554433", "copper")
  kit.stamp(canvas, ".66 6*. 6..", "gold", 7, 18)
  kit.stamp(canvas, "..4 443 33.", "teal", 11, 23)
end)

treasures.lens = kit.item(function(canvas)
  canvas:ball(16, 15.5, 12, 12, ramps.gold, 1):oval(16, 15.5, 10, 10, ramps.gold[2])
  for _, radius in ipairs({ 9.4, 6.6, 3.6 }) do
    canvas:oval(16, 15.5, radius, radius, ramps.ice[3]):oval(16, 15.5, radius - 1, radius - 1, function(x, y)
      return ramps.ice[x + y < 31 - radius * 0.7 and 6 or x + y < 32 + radius * 0.3 and 5 or 4]
    end)
  end
  for _, lug in ipairs({ { 14, 2 }, { 14, 26 }, { 2, 14 }, { 26, 14 } }) do
    kit.stamp(canvas, "6554 5443 4332", "copper", lug[1], lug[2])
  end
end)

treasures.crown = kit.map("gold red teal", [[
  ...........**...........
  ...........65...........
  *6.........65.........54
  65...*6...6654...54...43
  65...65...6554...54...43
  665..654.c6554b.543..443
  665cd654dd6FD4cc543bb443
  6655d6554665C445543b4433
  665566555655544554434433
  .6655555555554444444433.
  .6555555555544444444333.
  .4444444444333333333222.
  .666666666feed555554443.
  .65FE55555e*dc444ED4433.
  .55DC55554ddcb444CB4332.
  .4444444444cb3333333222.
  ...333333333222222222...]])

treasures.moonflower = kit.item(function(canvas)
  canvas:limb({ 16, 16, 1 }, { 15, 24, 1 }, ramps.teal, 0.6):limb({ 15, 24, 1 }, { 11, 29, 1 }, ramps.teal, 0.6)
  kit.stamp(canvas, "....5554 ..555443 .554433. 44333...", "teal", 16, 22)
  kit.stamp(canvas, "655... 45544. .34443 ...33.", "teal", 8, 21)
  local bloom = Canvas.new()
  for petal = 0, 4 do
    local x, y = math.sin(petal * math.pi * 0.4), -math.cos(petal * math.pi * 0.4)
    bloom:limb({ 16 + x * 4.6, 12 + y * 4.6, 2.9 }, { 16 + x * 9, 12 + y * 9, 0.9 }, ramps.ice, 2.2)
  end
  bloom:oval(16, 12, 3.2, 3.2, ramps.blue[5]):ball(16, 12, 2, 2, ramps.gold, 2)
  canvas:paste(bloom)
end)

return treasures
