-- House, and what a look at a house's door says.
local C = require("tfs.constants")
local Game = require("tfs.game")
local config = require("tfs.config")
local groups = require("tfs.groups")
local item_texts = require("tfs.item_texts")
local native = require("tfs.native")
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local things = require("tfs.things")
local tiles = require("tfs.tiles")
local towns = require("tfs.towns")

local integer = objects.integer

local houses = {}

local plans

-- Reading one copies them all.
local function all_plans()
  if not plans and native.has_world() and world.house_plans then
    plans = {}
    for _, plan in ipairs(world.house_plans.all) do
      plans[plan.id] = plan
    end
    for _, house in ipairs(world.houses and world.houses.all or {}) do
      (plans[house.id] or {}).town = house.town
    end
  end
  return plans or {}
end

---For when the map has been edited.
function houses.forget_plans()
  plans = nil
end

local function wrap(id)
  return id and all_plans()[id] and objects.new("House", { key = id }) or nil
end

objects.class("House", nil, function(id)
  return wrap(integer(id))
end)

local function estate_of(plan)
  return find.one({ estate = { house = plan.id } })
end

local function owner_number(plan)
  local estate = estate_of(plan)
  return estate and estate.householder.character or 0
end

local function things_in(plan, filter)
  local found = {}
  for _, at in ipairs(plan.tiles) do
    for _, thing in ipairs(find.at(at, filter)) do
      found[#found + 1] = thing
    end
  end
  return found
end

local function list_named(number)
  number = integer(number)
  return number == C.GUEST_LIST and { kind = "guests", door = 0 }
    or number == C.SUBOWNER_LIST and { kind = "subowners", door = 0 } or { kind = "door", door = number % 256 }
end

local function has_list(plan, name)
  return name.kind ~= "door" or things_in(plan, { house_door = { id = name.door } })[1] ~= nil
end

local ranks = { none = 0, guest = 1, subowner = 2, owner = 3 }

local function rank_of(plan, player)
  return player and ranks[player:house_rank(plan.id)] or ranks.owner
end

local function set_owner(plan, number)
  number = integer(number)
  if number == owner_number(plan) then
    return true
  end
  local owner = number > 0 and find.one({ character = { id = number } }) or nil
  if number <= 0 or owner then
    return (try(run, "set_house_owner", { house = plan.id, owner = owner }))
  end
  task(function()
    local absent = fetch(("character %d"):format(number))
    local done, reason = false, "there is no such character."
    if absent then
      done, reason = try(run, "set_house_owner", { house = plan.id, owner = absent })
    end
    if not done then
      log.warning(("house %d cannot go to character %d: %s"):format(plan.id, number, reason))
    end
  end)
  return true
end

local function start_trade(plan, seller, buyer)
  seller, buyer = objects.entity(seller, "Player"), objects.entity(buyer, "Player")
  if not seller or not buyer then
    return nil
  elseif seller.position.z ~= buyer.position.z or seller.position:distance(buyer.position) > 2 then
    return C.RETURNVALUE_TRADEPLAYERFARAWAY
  elseif owner_number(plan) ~= seller.character.id then
    return C.RETURNVALUE_YOUDONTOWNTHISHOUSE
  elseif buyer:owned_house() then
    return C.RETURNVALUE_TRADEPLAYERALREADYOWNSAHOUSE
  end
  return try(run, "sell_house", { actor = seller, buyer = buyer }) and C.RETURNVALUE_NOERROR
    or C.RETURNVALUE_YOUCANNOTTRADETHISHOUSE
end

local function kick(plan, host, guest)
  host, guest = things.creature_of(host), things.creature_of(guest)
  local from = guest and guest.position
  if not from or not plan.exit or house_at(from) ~= plan.id or rank_of(plan, host) < rank_of(plan, guest)
    or groups.has_flag(guest, C.PlayerFlag_CanEditHouses) then
    return false
  end
  try(run, "stop_walking", { actor = guest })
  guest:move(plan.exit)
  send("flash", { position = from, effect = C.CONST_ME_POFF })
  send("flash", { position = plan.exit, effect = C.CONST_ME_TELEPORT })
  return true
end

local methods = {
  getId = function(plan) return plan.id end,
  getName = function(plan) return plan.name end,
  getTown = function(plan) return towns.named(plan.town) end,
  getRent = function(plan) return plan.rent end,
  getExitPosition = function(plan) return positions.wrap(plan.exit) end,
  getTileCount = function(plan) return #plan.tiles end,
  getTiles = function(plan) return things.all(plan.tiles, tiles.wrap) end,
  getItems = function(plan) return things.all(things_in(plan, { item = true, ground = false }), things.item) end,
  getBeds = function(plan) return things.all(things_in(plan, "bed"), things.item) end,
  -- A bed has two halves.
  getBedCount = function(plan) return math.ceil(#things_in(plan, "bed") / 2) end,
  getDoors = function(plan) return things.all(things_in(plan, "house_door"), things.item) end,
  getDoorCount = function(plan) return #things_in(plan, "house_door") end,
  getOwnerGuid = owner_number,
  setOwnerGuid = set_owner,
  startTrade = start_trade,
  kickPlayer = kick,
  -- Every change is saved as it happens.
  save = function() return true end,

  getDoorIdByPosition = function(plan, at)
    at = positions.read(at)
    local door = positions.is_on_map(at) and house_at(at) == plan.id and find.at(at, "house_door")[1]
    return door and door.house_door.id or nil
  end,
  canEditAccessList = function(plan, number, player)
    return rank_of(plan, things.creature_of(player)) >= (number == C.GUEST_LIST and ranks.subowner or ranks.owner)
  end,
  getAccessList = function(plan, number)
    local name, estate = list_named(number), estate_of(plan)
    for _, holder in ipairs(estate and estate:contents("house_list") or {}) do
      if holder.house_list.name.kind == name.kind and holder.house_list.name.door == name.door then
        return holder.house_list.text
      end
    end
    return has_list(plan, name) and ""
  end,
  setAccessList = function(plan, number, words)
    return (try(run, "set_house_list", { house = plan.id, list = list_named(number), text = objects.text(words) }))
  end,
}

for name, method in pairs(methods) do
  methods[name] = function(state, ...)
    local plan = all_plans()[state.key]
    return plan and method(plan, ...)
  end
end
objects.state_methods("House", methods)

function Game.getHouses()
  local all = {}
  for id in pairs(all_plans()) do
    all[#all + 1] = wrap(id)
  end
  return all
end

tiles.methods({
  getHouse = function(at) return wrap(house_at(at)) end,
})

objects.entity_methods("Player", {
  getHouse = function(player) return wrap(player:owned_house()) end,
  sendHouseWindow = function(player, object, number)
    local house = objects.state(object, "House")
    return house and (try(run, "edit_house_list", { actor = player, house = house.key, list = list_named(number) }))
  end,
  -- Here a window knows its own list.
  setEditHouse = function(_, object) return objects.state(object, "House") and true end,
})

local usual_special = item_texts.special

function item_texts.special(item)
  local plan = item.house_door and item.position and all_plans()[house_at(item.position) or 0]
  if not plan then
    return usual_special(item)
  end
  local estate, per_tile = estate_of(plan), config.get("HOUSE_PRICE")
  local shows_price = not estate and per_tile ~= -1 and config.written("houseDoorShowPrice") ~= false
  return ("It belongs to house '%s'. %s owns this house.%s"):format(plan.name,
    estate and estate.tenancy.owner or "Nobody",
    shows_price and (" It costs %d gold coins."):format(#plan.tiles * per_tile) or "")
end

return houses
