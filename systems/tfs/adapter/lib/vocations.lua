-- Vocation, from XML/vocations.xml and the prefabs that have been made of it.
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local vocations = {}

---@class TfsVocation
---@field id integer
---@field name string
---@field ours string its prefab's name, after "vocation "
---@field figures table that prefab's `aptitudes`
---@field fields table<string, string>
---@field from TfsVocation? what it is the promotion of
---@field promotion TfsVocation?

local by_id, by_name = {}, {}

pack.at(pack.steps.settings, function()
  local root = native.xml("XML/vocations.xml", "vocations")
  for _, element in ipairs(root and root.children or {}) do
    local id, name = tonumber(element.fields.id), element.fields.name or ""
    local ours = id == 0 and "none" or lower_case(name)
    if id and not by_id[id] and find.is_prefab("vocation " .. ours) then
      local vocation = { id = id, name = name, ours = ours, fields = element.fields }
      vocation.figures = find.prefab("vocation " .. ours).aptitudes
      vocation.object = objects.new("Vocation", vocation)
      by_id[id], by_name[lower_case(name)], by_name[ours] = vocation, vocation, vocation
    end
  end
  for _, vocation in pairs(by_id) do
    local from = by_id[tonumber(vocation.fields.fromvoc)]
    if from and from ~= vocation and from.id ~= 0 then
      vocation.from, from.promotion = from, from.promotion or vocation
    end
  end
end)

---@param value any an object, an id or a name
---@return TfsVocation?
function vocations.named(value)
  return objects.state(value, "Vocation") or by_id[tonumber(value)]
    or (type(value) == "string" and by_name[lower_case(value)]) or nil
end

---@param player Entity
---@return TfsVocation?
function vocations.of(player)
  local own = player.vocation
  local vocation = by_name[own and own.name or "none"] or by_id[0]
  return vocation and player.promoted and vocation.promotion or vocation
end

---As in TFS, its health, mana and capacity stay as they are.
---@param player Entity
---@param vocation TfsVocation
function vocations.set(player, vocation)
  local is_promotion = vocation.from ~= nil and not vocation.from.from and vocation.from.promotion == vocation
  local base = is_promotion and vocation.from or vocation
  player.vocation = base.id ~= 0 and { name = base.ours, client_id = base.figures.client_id } or nil
  player.promoted = is_promotion or nil
end

---Our names of skills, by TFS's numbers.
vocations.skills = { [0] = "fist", "club", "sword", "axe", "distance", "shielding", "fishing", "magic" }
---@type table<string, integer>
vocations.skill_numbers = {}
for number, name in pairs(vocations.skills) do
  vocations.skill_numbers[name] = number
end

---The tries that it takes to reach that level from the one before.
---@param vocation TfsVocation
---@param skill string
---@param level integer
---@return integer
function vocations.tries_for(vocation, skill, level)
  local figures = vocation.figures
  local first = figures.first_tries[skill] or figures.first_tries.melee
  local steps = level - (skill == "magic" and 1 or 11)
  return skill == "magic" and steps < 0 and 0 or math.floor(first * figures.factors[skill] ^ steps + 1e-6)
end

objects.class("Vocation", nil, function(value)
  local vocation = vocations.named(value)
  return vocation and vocation.object
end)

objects.state_methods("Vocation", {
  getId = function(self) return self.id end,
  getClientId = function(self) return self.figures.client_id end,
  getName = function(self) return self.name end,
  getDescription = function(self) return self.fields.description or "" end,
  getCapacityGain = function(self) return self.figures.capacity_gain * 100 end,
  getHealthGain = function(self) return self.figures.health_gain end,
  getHealthGainTicks = function(self) return self.figures.health.every end,
  getHealthGainAmount = function(self) return self.figures.health.amount end,
  getManaGain = function(self) return self.figures.mana_gain end,
  getManaGainTicks = function(self) return self.figures.mana.every end,
  getManaGainAmount = function(self) return self.figures.mana.amount end,
  getMaxSoul = function(self) return self.figures.soul_max end,
  getSoulGainTicks = function(self) return self.figures.soul_every end,
  getAttackSpeed = function(self) return math.floor(self.figures.strikes_every * 1000 + 0.5) end,
  getBaseSpeed = function(self) return tonumber(self.fields.basespeed) or 220 end,
  getDemotion = function(self) return self.from and self.from.object end,
  getPromotion = function(self) return self.promotion and self.promotion.object end,
  allowsPvp = function(self) return pack.flag(self.fields.allowpvp, true) end,
  getRequiredManaSpent = function(self, level) return vocations.tries_for(self, "magic", objects.integer(level)) end,
  getRequiredSkillTries = function(self, skill, level)
    return vocations.skills[skill] and vocations.tries_for(self, vocations.skills[skill], objects.integer(level)) or 0
  end,
})

return vocations
