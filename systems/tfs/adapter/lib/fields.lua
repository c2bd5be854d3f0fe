-- The fields and walls that a combat lays.
local item_types = require("tfs.item_types")
local placing = require("tfs.placing")

local fields = {}

-- By TFS's fixed ids: those that maps use become ones that decay, and players' may become harmless.
local passing =
  { [1492] = 1487, [1493] = 1488, [1494] = 1489, [1495] = 1491, [1496] = 1490, [1498] = 1497, [2721] = 1499 }
local harmless = { [1487] = 1500, [1490] = 1503, [1491] = 1504, [1497] = 20669, [1499] = 20670 }

local function stand_in(id, others)
  return others[id] and item_types.of(others[id]).prefab and others[id] or id
end

local function is_peaceful(at)
  local chosen = world.chosen_world_type
  return (chosen and chosen.kind or settings("pvp").world) == "optional" or find.at(at, "no_pvp_zone")[1] ~= nil
end

---@param caster Entity?
---@param id integer
---@param at Position
function fields.lay(caster, id, at)
  local principal = caster and caster.master and caster.master.creature or caster
  id = stand_in(id, passing)
  if principal and principal.character and is_peaceful(at) then
    id = stand_in(id, harmless)
  end
  local kind = item_types.of(id)
  if kind.has.field or kind.has.blocks_walking then
    try(run, "lay_field", { actor = caster, what = kind.prefab, position = at })
  elseif kind.prefab then
    placing.put(placing.make(kind, 1), at)
  end
end

return fields
