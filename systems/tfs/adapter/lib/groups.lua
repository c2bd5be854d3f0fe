-- Group and account types. They follow from a character's group here, unless a script has chosen others.
local C = require("tfs.constants")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local script_values = require("tfs.script_values")

local groups = {}

local flag_named = {}
for name, value in pairs(C) do
  flag_named[name:lower():match("^playerflag_(.*)") or ""] = value
end

local by_id = {}
local usual = {} -- by our own groups

local function flags_of(element)
  local flags = tonumber(element.fields.flags) or 0
  for _, holder in ipairs(element.children) do
    for _, flag in ipairs(holder.children) do
      for name, value in pairs(flag.fields) do
        local bit_value = flag_named[name]
        if bit_value and pack.flag(value) and math.floor(flags / bit_value) % 2 == 0 then
          flags = flags + bit_value
        end
      end
    end
  end
  return flags
end

local function add(fields, flags)
  local group = { id = tonumber(fields.id) or 0, fields = fields, flags = flags, access = pack.flag(fields.access) }
  group.object = objects.new("Group", group)
  by_id[group.id] = group
end

pack.at(pack.steps.settings, function()
  local root = native.xml("XML/groups.xml", "groups")
  for _, element in ipairs(root and root.children or {}) do
    add(element.fields, flags_of(element))
  end
  for id, name in ipairs(next(by_id) and {} or { "player", "gamemaster", "god" }) do
    add({ id = id, name = name, access = id > 1 and "1" or "0" }, 0)
  end
  for _, group in pairs(by_id) do
    usual.player = usual.player or group
    usual.gamemaster = usual.gamemaster or (group.access and group or nil)
    usual.god = group
  end
  usual.gamemaster = usual.gamemaster or usual.god
end)

local account_types =
  { player = C.ACCOUNT_TYPE_NORMAL, gamemaster = C.ACCOUNT_TYPE_GAMEMASTER, god = C.ACCOUNT_TYPE_GOD }

local function own_group(player)
  local staff = player.staff
  return staff and staff.group or "player"
end

-- What a script has chosen lapses when the operator gives the character another group.
local function chosen(player, key)
  local value = script_values.get(player, key)
  return value and (script_values.get(player, "@ranked_as") or "player") == own_group(player) and value or nil
end

local function choose(player, key, value)
  for _, each in ipairs({ "@group", "@account_type" }) do
    script_values.set(player, each, each == key and value or chosen(player, each))
  end
  script_values.set(player, "@ranked_as", own_group(player))
  emit("review_channels", { target = player })
  return true
end

---@param player Entity
---@return {id: integer, access: boolean, flags: number, fields: table<string, string>, object: userdata}
function groups.of(player)
  return by_id[chosen(player, "@group")] or usual[own_group(player)]
end

---@param player Entity
---@return integer
function groups.account_type(player)
  return math.min(chosen(player, "@account_type") or account_types[own_group(player)], C.ACCOUNT_TYPE_GOD)
end

local function has_flag(group, flag)
  flag = objects.integer(flag)
  return flag > 0 and math.floor(group.flags / flag) % 2 == 1
end

---@param creature Entity
---@param flag integer a PlayerFlag
---@return boolean
function groups.has_flag(creature, flag)
  return creature.character ~= nil and has_flag(groups.of(creature), flag)
end

objects.class("Group", nil, function(id)
  return by_id[tonumber(id)] and by_id[tonumber(id)].object
end)

objects.state_methods("Group", {
  getId = function(self) return self.id end,
  getName = function(self) return self.fields.name or "" end,
  getFlags = function(self) return self.flags end,
  getAccess = function(self) return self.access end,
  getMaxDepotItems = function(self) return tonumber(self.fields.maxdepotitems) or 0 end,
  getMaxVipEntries = function(self) return tonumber(self.fields.maxvipentries) or 0 end,
  hasFlag = has_flag,
})

---The methods of Player for these, which take the entity.
groups.player_methods = {
  getGroup = function(player) return groups.of(player).object end,
  getAccountType = groups.account_type,
  setAccountType = function(player, number) return choose(player, "@account_type", objects.integer(number)) end,
  setGroup = function(player, object)
    local group = objects.state(object, "Group")
    return group ~= nil and choose(player, "@group", group.id)
  end,
}

return groups
