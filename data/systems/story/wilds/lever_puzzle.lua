-- A gate that rises when its levers are pulled in order. A wrong lever, or a long pause, starts it afresh.
-- All players share one attempt. It is kept on the gate, with a saved timer, so a restart loses nothing.
local patience = 120 -- seconds from one pull to the next
local stays_open = 60
local puff, sparkles = 3, 13

attribute("puzzle_gate", { levers = list(entity), pulled = 0 })
attribute("puzzle_lever", { gate = entity, altar = entity })
-- On a lever behind the gate, so that nobody is shut in.
attribute("gate_release", { gate = entity })
event("reset_puzzle")

---@param gate Entity
local function raise(gate)
  gate:transform("raised portcullis")
  flash(gate, sparkles)
  gate:reschedule(stays_open, "reset_puzzle")
end

-- Whoever stands under it is put outside, to the south.
---@param gate Entity
local function lower(gate)
  local at = gate.position
  gate:transform("portcullis")
  for _, creature in ipairs(find.at(at, "creature")) do
    creature:teleport_to(position(at.x, at.y + 1, at.z))
  end
end

---@param gate Entity
local function reset(gate)
  for _, lever in ipairs(gate.puzzle_gate.levers) do
    for _, candles in ipairs(find.at(lever.puzzle_lever.altar.position, { prefab = "candles" })) do
      candles:destroy()
    end
    lever:transform("lever")
    flash(lever, puff)
  end
  gate.puzzle_gate.pulled = 0
  gate:unschedule("reset_puzzle")
  lower(gate)
end

---@param part attribute.puzzle_lever
on("use", "puzzle_lever", function(use, part)
  local player, lever, gate = use.actor, use.target, part.gate
  local puzzle = assert(gate.puzzle_gate, "the gate of a puzzle_lever needs puzzle_gate")
  if not gate.blocks_walking then
    refuse("The gate is open already.")
  elseif lever:matches({ prefab = "pulled lever" }) then
    refuse("This lever is down already.")
  elseif lever ~= puzzle.levers[puzzle.pulled + 1] then
    reset(gate)
    return player:tell("That was not the next. The levers spring back, and the altars are dark.", "event")
  end

  puzzle.pulled = puzzle.pulled + 1
  lever:transform("pulled lever")
  spawn("candles", part.altar.position)
  flash(part.altar, sparkles)
  if puzzle.pulled < #puzzle.levers then
    gate:reschedule(patience, "reset_puzzle")
    player:tell("The lever stays down, and candles light on its altar.", "event")
  else
    raise(gate)
    player:tell("The last candles light, and the gate rattles up.", "event")
  end
end)

---@param release attribute.gate_release
on("use", "gate_release", function(_, release)
  raise(release.gate)
  return pass -- The stock rule flips the lever.
end)

on("reset_puzzle", function(timer) reset(timer.target) end)
