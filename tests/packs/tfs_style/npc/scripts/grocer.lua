local counter = Counter.new()

local wares = {
  { id = 111, buy = 3, sell = 1, name = "plum" },
  { id = 114, subType = 2, buy = 10, sell = -1, name = "jug of blood" },
  { id = 115, buy = 5, name = "cracked bell" },
}

local function buy(player, id, subtype, amount)
  if not player:removeMoney(amount * 2) then
    return selfSay("No gold, no goods.", player)
  end
  player:tell("bought", doSellItem(player, id, amount, subtype), id, subtype)
  return id == 115 and player:ring()
end

local function sell(player, id, _, amount)
  player:tell("sold", player:removeItem(id, amount) and player:addMoney(amount * 7))
end

function onCreatureSay(player, kind, words)
  if words == "hi" or words == "hi " .. Npc():getName() then
    counter:greet(player)
  elseif words == "trade" and kind == TALKTYPE_PRIVATE_PN and counter.customer == player:getId() then
    openShopWindow(player:getId(), wares, buy, sell)
  end
end

function onCreatureDisappear(creature)
  if creature:getId() == counter.customer then
    counter:part("Sleep well, " .. creature:getName() .. ".")
  end
end

function onPlayerEndTrade(player)
  selfSay("Come again.", player)
end

function onPlayerCloseChannel()
  counter:part("Farewell.")
end

function onThink()
  counter:think()
end
