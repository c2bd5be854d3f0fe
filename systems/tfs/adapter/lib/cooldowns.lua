-- A caster's cooldowns, by TFS's numbers of spells and of groups.
local combat_types = require("tfs.combat_types")

local cooldowns = {}

---The prefab that stands for all spells of one id, which share a cooldown.
---@type table<integer, string>
cooldowns.prefabs = {}

---@class TfsCooldown
---@field id integer? of a spell
---@field group integer?
---@field ticks integer?

local function is_same(one, wanted)
  if wanted.group then
    return one.group == combat_types.spell_groups[wanted.group]
  end
  return not one.group and one.spell == cooldowns.prefabs[wanted.id]
end

local function all_of(creature)
  local own = creature.cooldowns
  return own and own.all or {}
end

---@param creature Entity
---@param list TfsCooldown[]
---@return number seconds until the last of those ends
function cooldowns.left(creature, list)
  local last = 0
  for _, one in ipairs(all_of(creature)) do
    for _, wanted in ipairs(list) do
      if one["until"] > last and is_same(one, wanted) then
        last = one["until"]
      end
    end
  end
  return last > 0 and math.max(last - combat_types.own_time(creature) - 0.0005, 0) or 0
end

---Starts each that has ticks in place of what was left of it, and ends the others.
---@param creature Entity
---@param list TfsCooldown[]
function cooldowns.set(creature, list)
  local time, all = combat_types.own_time(creature), {}
  for _, one in ipairs(all_of(creature)) do
    local stays = one["until"] > time
    for _, fresh in ipairs(list) do
      stays = stays and not is_same(one, fresh)
    end
    all[#all + 1] = stays and one or nil
  end
  for _, fresh in ipairs(list) do
    local length, group = fresh.ticks / 1000, combat_types.spell_groups[fresh.group]
    if length > 0 then
      all[#all + 1] = { spell = cooldowns.prefabs[fresh.id], group = group, ["until"] = time + length }
      send("cooldown_started", { target = creature, icon = fresh.id, group = group, length = length })
    end
  end
  creature.cooldowns = { all = all }
end

return cooldowns
