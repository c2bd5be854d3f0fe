-- Shop windows that scripts open. What is bought or sold in one goes to the script's functions.
local G = require("tfs.guest")
local creatures = require("tfs.creatures")
local events = require("tfs.events")
local item_texts = require("tfs.item_texts")
local item_types = require("tfs.item_types")
local npcs = require("tfs.npcs")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local placing = require("tfs.placing")
local return_values = require("tfs.return_values")
local things = require("tfs.things")
local version = require("tfs.version")

local integer = objects.integer

-- A script may still forbid the logout there.
runs_after("tfs/sessions.lua")

-- On a customer. Its number finds the script's functions, which an attribute cannot hold.
attribute("tfs_shopping", { keeper = entity, number = 0 }, { saved = false })

local dealers, last_number = {}, 0

local function price(value)
  value = integer(value)
  return value > 0 and value <= 2000000000 and value or nil
end

local function offers_in(rows)
  if type(rows) ~= "table" then
    error("a shop's wares are a list of tables, each with id, buy, sell and name.", 0)
  end
  local offers = {}
  for _, row in pairs(rows) do
    local kind = item_types.of(integer(row.id))
    local subtype = integer(row.subType) ~= 0 and integer(row.subType) or integer(row.subtype)
    offers[#offers + 1] = kind.prefab and {
      item = kind.prefab, buy = price(row.buy), sell = price(row.sell), name = objects.text(row.name),
      fluid = kind.has.vessel and (item_types.fluids[subtype] or "none") or nil,
    } or nil
  end
  return offers
end

local function player_of(value)
  local creature = things.creature_of(value)
  return creature and creature.character and creature or nil
end

local function end_trade(player)
  local keeper = player.tfs_shopping.keeper
  player.tfs_shopping = nil
  if keeper then
    npcs.tell(keeper, "onPlayerEndTrade", things.creature(player))
  end
end

local function open(npc, customer, rows, on_buy, on_sell)
  local player, offers = player_of(customer), offers_in(rows)
  if not player then
    return false
  elseif player.tfs_shopping then
    end_trade(player)
  end
  if not npc.scripted_talk then
    npc.scripted_talk = true
  end
  last_number = last_number + 1
  dealers[last_number], player.tfs_shopping = { buy = on_buy, sell = on_sell }, { keeper = npc, number = last_number }
  run("close_shop_window", { target = player })
  return (try(run, "show_wares", { actor = player, target = npc, offers = offers }))
end

local function close(npc, customer)
  local player = player_of(customer)
  if player and player.tfs_shopping and player.tfs_shopping.keeper == npc then
    player.tfs_shopping = nil
    run("close_shop_window", { target = player })
  end
  return player ~= nil
end

objects.entity_methods("Npc", { openShopWindow = open, closeShopWindow = close })

function G.openShopWindow(...)
  return creatures.current_npc ~= nil and open(creatures.current_npc, ...)
end

function G.closeShopWindow(customer)
  return creatures.current_npc ~= nil and close(creatures.current_npc, customer)
end

function G.doSellItem(customer, id, amount, subtype, action, may_drop)
  local player, kind, sold = player_of(customer), item_types.of(integer(id)), 0
  if not player then
    return false
  end
  amount, subtype = integer(amount), integer(subtype, -1)
  while sold < amount and kind.prefab do
    local count = kind.has.stackable and math.min(amount - sold, placing.pile_max) or 1
    local item = placing.make(kind, kind.has.stackable and count or subtype == -1 and 1 or subtype)
    item.action = integer(action) ~= 0 and integer(action) or nil
    if placing.give(player, item, may_drop ~= false) ~= return_values.of(true) then
      break
    end
    sold = sold + count
  end
  return sold
end

local function kind_of(offer)
  return item_types.of(find.prefab(offer.item).item.id), item_types.fluid_numbers[offer.fluid or "none"] or 0
end

local function deal(name, request, ...)
  local player, npc = request.actor, request.target
  if not npc or npc ~= player.tfs_shopping.keeper then
    return pass
  end
  local callback = (dealers[player.tfs_shopping.number] or {})[name]
  if type(callback) == "function" then
    local kind, subtype = kind_of(request.offer)
    npcs.try(npc, callback, things.creature(player), kind.id, subtype, request.count, ...)
  end
  return nil
end

local function look(request)
  local kind, subtype = kind_of(request.offer)
  local agrees = events.call("Player", "onLookInShop", things.creature(request.actor), item_types.wrap(kind), subtype,
    item_texts.description(kind, nil, 1, subtype))
  -- An older script only says whether the server is to describe it.
  return agrees and version.is_before_1_3 and pass or nil
end

pack.when_loaded(function()
  on("buy", "scripted_talk", function(buy)
    return buy.actor.tfs_shopping and deal("buy", buy, buy.may_drop, buy.in_bags) or nil
  end)
  on("sell", "scripted_talk", function(sell)
    return sell.actor.tfs_shopping and deal("sell", sell, sell.skips_worn, false) or nil
  end)
  on("changed", "shopping", "tfs_shopping", function(change)
    local player = change.target
    if player:exists() and player.tfs_shopping and not player.shopping then
      end_trade(player)
    end
  end)
  on("changed", "tfs_shopping", function(change)
    local old = change.before and change.before.number
    if old and old ~= (change.after and change.after.number) then
      dealers[old] = nil
    end
  end)
  on("log_out", "tfs_shopping", function(request)
    close(request.actor.tfs_shopping.keeper, things.creature(request.actor))
    return pass
  end)
  on("deinit", "tfs_npc", function(gone)
    for _, player in ipairs(players()) do
      if player.tfs_shopping and player.tfs_shopping.keeper == gone.target then
        close(gone.target, things.creature(player))
      end
    end
  end)
  if events.has("Player", "onLookInShop") then
    on("inspect_offer", look)
  end
end)
