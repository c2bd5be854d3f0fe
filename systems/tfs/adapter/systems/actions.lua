-- Action: what using an item does, by its unique id, its action id or its type, in that order.
local hotkeys = require("tfs.hotkeys")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local things = require("tfs.things")

local registered = { uid = {}, aid = {}, id = {} }

-- Gives the first number that another action has taken.
local function register(action)
  local taken
  for kind, actions in pairs(registered) do
    for _, number in ipairs(action[kind]) do
      taken = taken or (actions[number] and actions[number].callback ~= action.callback and number)
      actions[number] = actions[number] or action
    end
  end
  for _, id in ipairs(action.reaches_far and action.id or {}) do
    item_types.amend(id, { tool = { is_far = true } })
  end
  return taken and ("%d has an action already, which counts."):format(taken)
end

local function turn_by(step)
  return function(_, item)
    return item:transform(item:getId() + step) and item:decay()
  end
end

-- Up to TFS 1.2, these need no script.
local built_in = { increaseitemid = turn_by(1), decreaseitemid = turn_by(-1) }

pack.list("actions", function(element, root)
  local script = element.fields.script
  local callback = script and pack.callback(root, element, "actions/scripts/" .. script, "onUse")
    or built_in[(element.fields["function"] or ""):lower()]
  local clash = callback and register({
    callback = callback,
    id = pack.ids(element, "itemid", "fromid", "toid"),
    uid = pack.ids(element, "uniqueid", "fromuid", "touid"),
    aid = pack.ids(element, "actionid", "fromaid", "toaid"),
    reaches_far = pack.flag(element.fields.allowfaruse),
  })
  if clash then
    pack.warn(root, element, clash)
  end
end)

objects.class("Action", nil, function()
  return objects.new("Action", { id = {}, uid = {}, aid = {} })
end)
objects.properties("Action",
  { onUse = "callback", allowFarUse = "reaches_far", blockWalls = "walls", checkFloor = "floor" })

local methods = {}
for kind in pairs(registered) do
  methods[kind] = function(action, ...)
    for _, number in ipairs({ ... }) do
      table.insert(action[kind], objects.integer(number))
    end
    return true
  end
end

function methods.register(action)
  local clash = action.callback and register(action)
  if clash then
    pack.warn_here(clash)
  end
  return action.callback ~= nil
end
objects.state_methods("Action", methods)

local function action_for(item)
  local unique, action, kind = item.unique, item.action, item.item
  return unique and registered.uid[unique.id] or action and registered.aid[action.id] or kind and registered.id[kind.id]
end

local function use(request, other)
  local player, item = request.actor, request.target
  local action = action_for(item)
  if not action or not player.character then
    return pass
  end
  local from = positions.of_place(player, item.place, item)
  local to = other and positions.of_place(player, other.place, other) or positions.of_place(player, item.place, item)
  local done, has_acted = pack.try(action.callback, things.creature(player), things.item(item), from,
    things.thing(other) or things.nothing(), to, hotkeys.take(player, item))
  if not done then
    refuse("Sorry, that went wrong.")
  elseif has_acted or not player:exists() then
    return nil
  end
  -- TFS itself knows beds, containers and texts. All other stock rules stand aside.
  local is_left = not other and not placing.is_removed(item)
  if is_left and item.quest_chest then
    run("toggle_window", { actor = player, target = item, number = request.window })
  elseif is_left and (item.bed or item.container or item.readable or item.writable) then
    return pass
  else
    player:tell("You cannot use this object.", "failure")
  end
  return nil
end

pack.when_loaded(function()
  on("use", function(request)
    return use(request)
  end)
  on("use_with", function(request)
    return use(request, request.on)
  end)
end)
