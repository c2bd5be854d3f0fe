-- Calls the scripts for creatures that step on and off items, and for items that come to and leave tiles.
local item_types = require("tfs.item_types")
local move_events = require("tfs.move_events")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")

for _, flag in ipairs({ "tfs_step_in", "tfs_step_out", "tfs_on_tile" }) do
  attribute(flag)
end

local wrap, registered = positions.wrap, move_events.registered

local function tread(event, step, item, last)
  if step.actor:exists() and step.actor.creature then
    pack.call(event.callback, things.creature(step.actor), things.item(item), wrap(step.position), wrap(last))
  end
end

local function tread_on(step_kind, item_kind)
  return function(step)
    local mover, item = step.actor, step.target
    if not mover:exists() or not item:exists() then
      return
    end
    local event = move_events.find(mover.creature and step_kind or item_kind, item)
    if event and mover.creature then
      tread(event, step, item, step_kind == "stepin" and step.from or step.position)
    elseif event and mover.item then
      pack.call(event.callback, things.item(mover), things.item(item), wrap(step.position))
    end
  end
end

local function call_for_item(kind, item, at)
  local event = at and at.x and item:exists() and move_events.find(kind, item)
  if event then
    pack.call(event.callback, things.item(item), things.nothing(), wrap(at))
  end
end

local function subscribe_positions(event_name, step_kind, item_kind)
  for _, event in pairs(registered[step_kind].position) do
    on(event_name, { position = event.position }, "ground", function(step)
      tread(event, step, nil, step_kind == "stepin" and step.from or step.position)
    end)
  end
  for _, event in pairs(registered[item_kind].position) do
    on(event_name, { position = event.position }, "ground", function(step)
      if step.actor:exists() and step.actor.item then
        pack.call(event.callback, things.item(step.actor), things.nothing(), wrap(step.position))
      end
    end)
  end
end

pack.when_loaded(function()
  for _, kind in ipairs({ "stepin", "stepout" }) do
    for id in pairs(registered[kind].id) do
      item_types.amend(id, { pressure_switch = false, level_door = false, quest_door = false })
    end
  end
  for _, kind in ipairs({ "additem on", "removeitem on" }) do
    for id in pairs(registered[kind].id) do
      item_types.amend(id, { feels_items = true })
    end
  end
  move_events.subscribe("stepped_off", "tfs_step_out", { "stepout", "removeitem on" },
    tread_on("stepout", "removeitem on"))
  move_events.subscribe("stepped_on", "tfs_step_in", { "stepin", "additem on" }, tread_on("stepin", "additem on"))
  -- As in TFS, whoever takes stairs or a teleport has stepped on them.
  move_events.subscribe("passed_over", "tfs_step_in", { "stepin" }, tread_on("stepin", "additem on"))
  subscribe_positions("passed_over", "stepin", "additem")
  subscribe_positions("stepped_off", "stepout", "removeitem")
  subscribe_positions("stepped_on", "stepin", "additem")

  move_events.subscribe("moved", "tfs_on_tile", { "additem", "removeitem" }, function(moved)
    call_for_item("removeitem", moved.target, moved.from)
    call_for_item("additem", moved.target, moved.to)
  end)
  move_events.subscribe("spawned", "tfs_on_tile", { "additem" }, function(made)
    call_for_item("additem", made.target, made.place)
  end)
end)
