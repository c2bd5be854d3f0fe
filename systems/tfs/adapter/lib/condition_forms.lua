-- A condition as a script describes it, and as ours. One of a type that has no kind here is a boost with no icon,
-- whose source holds its type, its id and its sub-id.
local C = require("tfs.constants")
local G = require("tfs.guest")
local combat_types = require("tfs.combat_types")
local objects = require("tfs.objects")

local clamped = objects.clamped

---@class TfsCondition
---@field type integer
---@field id integer
---@field sub integer
---@field ticks integer milliseconds, or -1 for no end
---@field values table<string, integer> by the names of parameters, after CONDITION_PARAM_
---@field hits {damage: integer, times: integer, interval: integer}[]
---@field formula number[]? of a speed
---@field outfit table? ours
---@field holder Entity? of one that was got from a creature

local forms = {}

local year, ticks_max = 365 * 86400, 2 ^ 31 - 1

---@param type_number integer
---@param id integer
---@param sub integer?
---@return TfsCondition
function forms.blank(type_number, id, sub)
  return { type = type_number, id = id, sub = sub or 0, ticks = 0, values = {}, hits = {} }
end

---@param kind string
---@param source string
---@return integer type 0 for one that is no script's business
---@return integer id
---@return integer sub
function forms.identity(kind, source)
  local type_number, id, sub = source:match("^_?tfs:(%d+):(%-?%d+):(%d+)")
  if type_number then
    return tonumber(type_number), tonumber(id), tonumber(sub)
  elseif source:find("^_") then
    return 0, 0, 0
  end
  return combat_types.kind_numbers[kind], C.CONDITIONID_COMBAT, tonumber(source) or 0
end

local function source_of(condition)
  local kind, values = combat_types.kinds[condition.type], condition.values
  local is_hidden = (kind == nil or kind == "boost") and (values.BUFF_SPELL or 0) == 0
  local is_undefended = (values.DISABLE_DEFENSE or 0) ~= 0
  if kind and not is_hidden and not is_undefended and condition.id == C.CONDITIONID_COMBAT then
    return condition.sub == 0 and "" or tostring(condition.sub)
  end
  return ("%stfs:%d:%d:%d%s"):format(is_hidden and "_" or "", condition.type, condition.id, condition.sub,
    is_undefended and ":undefended" or "")
end

---@param seconds number that are left
---@return integer
function forms.ticks(seconds)
  local ticks = math.floor(seconds * 1000 + 0.5)
  return ticks > ticks_max and -1 or math.max(ticks, 0)
end

---@param ticks integer
---@return number seconds
function forms.seconds(ticks)
  return ticks == -1 and year or math.max(ticks, 1) / 1000
end

local skills = {
  { "fist", "SKILL_FIST" }, { "club", "SKILL_CLUB" }, { "sword", "SKILL_SWORD" }, { "axe", "SKILL_AXE" },
  { "distance", "SKILL_DISTANCE" }, { "shielding", "SKILL_SHIELD" }, { "fishing", "SKILL_FISHING" },
  { "magic", "STAT_MAGICPOINTS" },
}

---Our names of the pairs of special skills, and TFS's.
forms.odds = { { "critical", "CRITICALHIT" }, { "life_leech", "LIFELEECH" }, { "mana_leech", "MANALEECH" } }

local function attribute_bonus(values, creature, old)
  local bonus = { skills = {} }
  for _, skill in ipairs(skills) do
    local plus, percent = values[skill[2]] or 0, values[skill[2] .. "PERCENT"] or 0
    if plus ~= 0 or percent ~= 0 then
      bonus.skills[#bonus.skills + 1] = percent ~= 0 and { skill = skill[1], percent = clamped(percent, 0, 10000) }
        or { skill = skill[1], plus = clamped(plus, -10000, 10000) }
    end
  end
  for pool, name in pairs({ health = "STAT_MAXHITPOINTS", mana = "STAT_MAXMANAPOINTS" }) do
    local percent, key = values[name .. "PERCENT"] or 0, pool .. "_max"
    local most = (creature[pool] and creature[pool].max or 0) - (old and old.bonus[key] or 0)
    bonus[key] = clamped(percent > 0 and most * (percent - 100) / 100 or values[name], -1000000, 1000000)
  end
  for _, odds in ipairs(forms.odds) do
    bonus[odds[1]] = {
      chance = clamped(values["SPECIALSKILL_" .. odds[2] .. "CHANCE"], 0, 100),
      percent = clamped(values["SPECIALSKILL_" .. odds[2] .. "AMOUNT"], 0, 10000),
    }
  end
  return bonus
end

local function recovery(values, pool)
  return {
    amount = clamped(values[pool .. "GAIN"], 0, 1000000),
    every = clamped(values[pool .. "TICKS"] or 1000, 1000, 86400000) / 1000,
  }
end

local function add_hits(ours, condition)
  local values, hits = condition.values, {}
  local interval = clamped(math.abs(values.TICKINTERVAL or 2000), 1000, 86400000)
  if (values.PERIODICDAMAGE or 0) ~= 0 then
    local times = condition.ticks == -1 and 1000000 or clamped(condition.ticks / interval, 1, 1000000)
    hits[1] = { damage = clamped(-values.PERIODICDAMAGE, 0, 1000000), times = times }
  elseif condition.hits[1] then
    local count, span = 0, 0
    for index, hit in ipairs(condition.hits) do
      hits[index] = { damage = hit.damage, times = hit.times }
      count, span = count + hit.times, span + hit.times * hit.interval
    end
    interval = math.floor(span / count)
  else
    local most = clamped(math.abs(values.MAXVALUE or 0), 0, 1000000)
    ours.total = clamped(G.math.random(math.abs(values.MINVALUE or 0), most), 0, 1000000)
    ours.start = math.min(math.abs(values.STARTVALUE or 0), most)
  end
  ours.hits, ours.every, ours.total_most = hits, interval / 1000, ours.total
end

local function speed_change(condition, creature)
  local change, formula = condition.values.SPEED or 0, condition.formula
  if change == 0 and formula then
    local base = ask("gauge", { target = creature }).base_speed
    change = G.math.random(objects.integer(base * formula[1] + formula[2]),
      objects.integer(base * formula[3] + formula[4]))
  end
  return { plus = clamped(change, -65535, 65535) }
end

---@param condition TfsCondition
---@param creature Entity that it is for
---@param old table? ours, which it is to replace
---@return table ours
function forms.ours(condition, creature, old)
  local kind, values = combat_types.kinds[condition.type] or "boost", condition.values
  local ours = { kind = kind, source = source_of(condition), lasts = forms.seconds(condition.ticks) }
  if combat_types.lingering[kind] then
    add_hits(ours, condition)
  elseif kind == "haste" or kind == "paralysis" then
    ours.speed = speed_change(condition, creature)
  elseif kind == "light" then
    ours.light = { level = clamped(values.LIGHT_LEVEL, 0, 255), colour = clamped(values.LIGHT_COLOR, 0, 255) }
  elseif kind == "outfit" then
    ours.outfit = condition.outfit
  elseif condition.type == C.CONDITION_REGENERATION then
    ours.bonus = { health = recovery(values, "HEALTH"), mana = recovery(values, "MANA") }
  elseif condition.type == C.CONDITION_ATTRIBUTES and creature.character then
    ours.bonus = attribute_bonus(values, creature, old)
  end
  return ours
end

local function read_bonus(values, bonus)
  for _, given in ipairs(bonus.skills) do
    for _, skill in ipairs(skills) do
      if skill[1] == given.skill then
        values[skill[2]], values[skill[2] .. "PERCENT"] = given.plus, given.percent ~= 100 and given.percent or 0
      end
    end
  end
  values.STAT_MAXHITPOINTS, values.STAT_MAXMANAPOINTS = bonus.health_max, bonus.mana_max
  for _, odds in ipairs(forms.odds) do
    values["SPECIALSKILL_" .. odds[2] .. "CHANCE"] = bonus[odds[1]].chance
    values["SPECIALSKILL_" .. odds[2] .. "AMOUNT"] = bonus[odds[1]].percent
  end
  values.HEALTHGAIN, values.HEALTHTICKS = bonus.health.amount, bonus.health.every * 1000
  values.MANAGAIN, values.MANATICKS = bonus.mana.amount, bonus.mana.every * 1000
end

---@param affliction table one of a creature's `conditions`
---@param own_time number
---@return TfsCondition
function forms.read(affliction, own_time)
  local what, left = affliction.what, affliction.due - own_time
  local condition = forms.blank(forms.identity(what.kind, what.source))
  local values = condition.values
  if combat_types.lingering[what.kind] then
    left = left - what.every
    for index, hit in ipairs(what.hits) do
      condition.hits[index] = { damage = hit.damage, times = hit.times, interval = what.every * 1000 }
      left = left + hit.times * what.every
    end
    values.TICKINTERVAL = what.every * 1000
  elseif what.kind == "boost" then
    read_bonus(values, what.bonus)
    values.BUFF_SPELL = what.source:find("^_") and 0 or 1
    values.DISABLE_DEFENSE = what.source:find(":undefended$") and 1 or 0
  elseif what.speed then
    local share = what.speed.thousandths / 1000
    values.SPEED = share == 0 and what.speed.plus or 0
    condition.formula = { share, what.speed.plus, share, what.speed.plus }
  end
  values.LIGHT_LEVEL, values.LIGHT_COLOR, condition.outfit = what.light.level, what.light.colour, what.outfit
  condition.ticks = what.lasts >= year and -1 or forms.ticks(left)
  return condition
end

return forms
