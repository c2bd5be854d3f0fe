-- The methods of events.xml for looking, moving things, turning and changing outfits.
local C = require("tfs.constants")
local creatures = require("tfs.creatures")
local events = require("tfs.events")
local pack = require("tfs.pack")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local return_values = require("tfs.return_values")
local things = require("tfs.things")
local tiles = require("tfs.tiles")

local function call(method, player, ...)
  return events.call("Player", method, things.creature(player), ...)
end

local function holder_at(where)
  return where.inside and things.thing(where.inside) or tiles.wrap(where)
end

local function move_arguments(move, item, from)
  local player = move.actor
  return things.item(item), move.count or (item:exists() and placing.count(item) or 1),
    positions.of_place(player, from, item), positions.of_place(player, move.to, move.onto), holder_at(from),
    holder_at(move.to)
end

-- A veto claims the request, and does not refuse it, so that what the script has told the player stays told.
local function unless_vetoed(verdict)
  return verdict and pass or nil
end

local handlers = {}

function handlers.onLook()
  on("look", function(look)
    call("onLook", look.actor, things.thing(look.target), positions.wrap(look.target.position),
      creatures.look_distance(look.actor, look.target))
  end)
end

function handlers.onMoveItem()
  on("move_item", function(move)
    local verdict = call("onMoveItem", move.actor, move_arguments(move, move.target, move.target.place))
    -- Before TFS 1.4 it is true or false.
    if type(verdict) == "number" and verdict ~= C.RETURNVALUE_NOERROR then
      return move.actor:tell(return_values.message(verdict), "failure")
    end
    return unless_vetoed(verdict and move.target:exists())
  end)
end

function handlers.onItemMoved()
  local from
  before("move_item", function(move)
    from = move.target:exists() and move.target.place
  end)
  after("move_item", function(move, outcome)
    if outcome.ok and from and move.target:exists() and move.target.place ~= from then
      call("onItemMoved", move.actor, move_arguments(move, move.target, from))
    end
  end)
end

function handlers.onMoveCreature()
  on("push", function(push)
    return unless_vetoed(call("onMoveCreature", push.actor, things.creature(push.target),
      positions.wrap(push.target.position), positions.wrap(push.to)))
  end)
end

function handlers.onBrowseField()
  on("browse", function(browse)
    return unless_vetoed(call("onBrowseField", browse.actor, positions.wrap(browse.position)))
  end)
end

function handlers.onTurn()
  on("turn", "character", function(turn)
    return unless_vetoed(call("onTurn", turn.actor, positions.direction_numbers[turn.direction]))
  end)
end

pack.when_loaded(function()
  for method, subscribe in pairs(handlers) do
    if events.has("Player", method) then
      subscribe()
    end
  end
  if events.has("Creature", "onChangeOutfit") then
    on("choose_outfit", function(choice)
      return unless_vetoed(events.call("Creature", "onChangeOutfit", things.creature(choice.actor),
        creatures.wrap_outfit(choice.outfit)))
    end)
  end
end)
