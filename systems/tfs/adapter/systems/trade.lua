-- The methods of events.xml for a trade between players, and for a look by the battle list.
local creatures = require("tfs.creatures")
local events = require("tfs.events")
local pack = require("tfs.pack")
local things = require("tfs.things")

local function call(method, player, other, ...)
  return events.call("Player", method, things.creature(player), things.creature(other), ...)
end

-- Both sides, once both have offered.
local function sides_of(player)
  local own = player.trading
  local other = own and own.offer and own.partner.trading
  return other and other.offer and snapshot(own), other and snapshot(other)
end

local function offer(request)
  return call("onTradeRequest", request.actor, request.partner, things.item(request.target)) and pass or nil
end

-- The trade that is being swapped, for the event that follows it.
local swapping

local function complete(was_swapped)
  local trade = swapping
  swapping = nil
  if events.has("Player", "onTradeCompleted") and trade.player:exists() then
    call("onTradeCompleted", trade.player, trade.partner, trade.given, trade.taken, was_swapped)
  end
end

local function accept(request)
  local player = request.actor
  local own, other = sides_of(player)
  if not own or not other.has_accepted then
    return pass
  end
  local given, taken = things.item(own.offer), things.item(other.offer)
  if events.has("Player", "onTradeAccept") and not call("onTradeAccept", player, own.partner, given, taken) then
    run("reject_trade", { actor = player })
    return nil
  end
  swapping = { player = player, partner = own.partner, given = given, taken = taken, item = own.offer }
  return pass
end

local function inspect(request)
  local player = request.actor
  local own = player.trading
  local root = own and own.offer and (request.is_partners and own.partner.trading or own).offer
  local offered, index = { root or nil }, 1
  while offered[index] do
    for _, held in ipairs(offered[index]:contents()) do
      offered[#offered + 1] = held
    end
    index = index + 1
  end
  local item = offered[request.index + 1]
  if not item then
    return pass
  end
  call("onLookInTrade", player, own.partner, things.item(item),
    root.position and root.position:distance(player.position) or 0)
  return nil
end

local function look_at_listed(request)
  local player, creature = request.actor, request.target
  if not ask("look", { actor = player, target = creature }) then
    return pass
  end
  call("onLookInBattleList", player, creature, creatures.look_distance(player, creature))
  return nil
end

pack.when_loaded(function()
  if events.has("Player", "onTradeRequest") then
    on("offer_trade", offer)
  end
  if events.has("Player", "onTradeAccept") or events.has("Player", "onTradeCompleted") then
    on("accept_trade", accept)
    on("trade_ended", function(ended)
      if swapping and swapping.item == ended.target then
        complete(ended.was_swapped)
      end
    end)
  end
  if events.has("Player", "onLookInTrade") then
    on("inspect_trade", inspect)
  end
  if events.has("Player", "onLookInBattleList") then
    on("look_at_listed", look_at_listed)
  end
end)
