-- Calls the scripts for gear that is put on and taken off. As in TFS, onEquip is first asked whether it may be.
local move_events = require("tfs.move_events")
local pack = require("tfs.pack")
local placing = require("tfs.placing")
local things = require("tfs.things")

attribute("tfs_gear")

local slots_named = {
  head = { 1 }, necklace = { 2 }, backpack = { 3 }, armor = { 4 }, ["right-hand"] = { 5 }, ["left-hand"] = { 6 },
  hand = { 5, 6 }, shield = { 5, 6 }, legs = { 7 }, feet = { 8 }, ring = { 9 }, ammo = { 10 },
}

local function event_at(kind, item, where)
  local player = where and where.slot and where.slot <= 10 and where.inside
  local event = player and player:exists() and player.character and item:exists() and move_events.find(kind, item)
  local slots = event and slots_named[event.slot]
  return (not slots or slots[1] == where.slot or slots[2] == where.slot) and event or nil
end

local function call(kind, item, where, is_check)
  local event = event_at(kind, item, where)
  return not event or pack.call(event.callback, things.creature(where.inside), things.item(item), where.slot, is_check)
end

local function for_worn(kind, player)
  for slot = 1, 10 do
    if player:slot(slot) then
      call(kind, player:slot(slot), { inside = player, slot = slot }, false)
    end
  end
end

pack.when_loaded(function()
  local registered = move_events.registered
  if not next(registered.equip.id) and not next(registered.deequip.id) then
    return
  end
  move_events.subscribe("put_item", "tfs_gear", { "equip" }, function(put)
    if not call("equip", put.target, put.to, true) then
      refuse("You cannot dress this object there.")
    end
    return pass
  end)
  move_events.subscribe("moved", "tfs_gear", { "equip", "deequip" }, function(moved)
    call("deequip", moved.target, moved.from, false)
    call("equip", moved.target, moved.to, false)
  end)
  table.insert(placing.removal_hearers, function(item)
    call("deequip", item, item.place, false)
  end)
  on("returned", function(back)
    for_worn("equip", back.target)
  end)
end)
