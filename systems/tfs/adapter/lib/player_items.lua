-- Player: what it carries, its money, its depot and its open containers.
local C = require("tfs.constants")
local G = require("tfs.guest")
local groups = require("tfs.groups")
local item_texts = require("tfs.item_texts")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local things = require("tfs.things")
local creatures = require("tfs.creatures")

local integer = objects.integer

local last_slot, boundless = 10, 2 ^ 32 - 1

local function worn(player, filter)
  local found = {}
  for slot = 1, last_slot do
    local item = player:slot(slot)
    found[#found + 1] = item and item:matches(filter) and item or nil
  end
  return found
end

local function stowed(player, filter)
  local found = {}
  for _, bag in ipairs(worn(player, "container")) do
    for _, item in ipairs(bag:all_contents(filter)) do
      found[#found + 1] = item
    end
  end
  return found
end

local function capacity_of(player)
  if groups.has_flag(player, C.PlayerFlag_CannotPickupItem) then
    return 0
  end
  return groups.has_flag(player, C.PlayerFlag_HasInfiniteCapacity) and boundless
    or 100 * (player.capacity and player.capacity.ounces or 400)
end

local function add_item(player, id, count, may_drop, subtype, slot)
  local kind, added = item_types.named(id), {}
  local portions = placing.portions(kind, integer(count, 1), subtype ~= nil and integer(subtype) or nil)
  for _, portion in ipairs(kind.prefab and portions or {}) do
    local outcome, item = placing.give(player, placing.make(kind, portion), may_drop ~= false, integer(slot))
    if outcome ~= C.RETURNVALUE_NOERROR then
      break
    end
    added[#added + 1] = things.item(item)
  end
  return #portions > 1 and added or added[1]
end

local function window_where(player, test)
  for _, window in ipairs(player.windows and player.windows.open or {}) do
    if test(window) then
      return window
    end
  end
  return nil
end

local function window_numbered(player, number)
  return window_where(player, function(window)
    return window.number == number
  end)
end

local function depot_part(player, name, is_made)
  if is_made and not player[name](player) then
    run("furnish_depot", { character = player })
  end
  return things.item(player[name](player)) or false
end

objects.entity_methods("Player", {
  getSlotItem = function(player, slot)
    slot = integer(slot)
    return slot >= 1 and slot <= last_slot and things.item(player:slot(slot)) or nil
  end,
  getCapacity = capacity_of,
  setCapacity = function(player, hundredths)
    player.capacity = objects.clamped(integer(hundredths) / 100, 0, 20000000)
    return true
  end,
  getFreeCapacity = function(player)
    local free = capacity_of(player)
    for _, item in ipairs(free < boundless and worn(player) or {}) do
      free = free - item_texts.weight(item)
    end
    return math.max(free, 0)
  end,
  getItemCount = function(player, id, subtype)
    return placing.total(placing.matching(player, player.carried, id, subtype))
  end,
  getItemById = function(player, id, is_deep, subtype)
    return things.item(placing.matching(player, worn, id, subtype)[1]
      or (is_deep and placing.matching(player, stowed, id, subtype)[1]) or nil)
  end,
  addItem = add_item,
  addItemEx = function(player, item, may_drop, slot)
    return placing.add_loose(item, function(loose)
      return placing.give(player, loose, may_drop == true, integer(slot))
    end)
  end,
  removeItem = function(player, id, count, subtype, ignores_worn)
    local items, left = placing.matching(player, ignores_worn and stowed or player.carried, id, subtype), integer(count)
    if left < 0 or placing.total(items) < left then
      return false
    end
    for _, item in ipairs(items) do
      local taken = math.min(left, placing.count(item))
      placing.remove(item, taken)
      left = left - taken
    end
    return true
  end,
  getMoney = function(player)
    return player:money()
  end,
  addMoney = function(player, amount)
    return integer(amount) <= 0 or (try(player.give_money, player, integer(amount), true))
  end,
  removeMoney = function(player, amount)
    return integer(amount) == 0 or (integer(amount) > 0 and try(player.pay, player, integer(amount), true))
  end,
  -- One chest serves all towns.
  getDepotChest = function(player, _, is_made)
    return depot_part(player, "depot_chest", is_made)
  end,
  getInbox = function(player)
    return depot_part(player, "inbox", true)
  end,
  getStoreInbox = function(player)
    return depot_part(player, "inbox", true)
  end,
  getContainerId = function(player, object)
    local window = window_where(player, function(each)
      return each.shows and each.shows.inside and each.shows.inside == objects.entity(object)
    end)
    return window and window.number or -1
  end,
  getContainerById = function(player, number)
    local window = window_numbered(player, number)
    return window and window.shows and things.item(window.shows.inside)
  end,
  getContainerIndex = function(player, number)
    local window = window_numbered(player, number)
    return window and window.first or 0
  end,
})

function G.doPlayerAddItem(cid, id, count, subtype, may_drop)
  if type(subtype) ~= "number" then
    subtype, may_drop = nil, subtype
  end
  local player = creatures.find(cid, "player")
  local added = player and add_item(player, id, count, may_drop, subtype)
  added = type(added) == "table" and added[#added] or added
  return type(added) == "userdata" and added:getUniqueId()
end
