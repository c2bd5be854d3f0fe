-- Player: who it is, its account, its storage values and its standing.
local C = require("tfs.constants")
local groups = require("tfs.groups")
local objects = require("tfs.objects")
local script_values = require("tfs.script_values")
local towns = require("tfs.towns")
local vocations = require("tfs.vocations")
require("tfs.creatures")

local integer, clamped = objects.integer, objects.clamped

local players = {}

---Each adds sentences to a player's description, such as on its party. They come in this order.
---@type (fun(player: Entity, subject: string, is_self: boolean): string)[]
players.remarks = {}

local function is_female(player)
  return player.sex ~= nil and player.sex.kind == "female"
end

local function describe(player, distance)
  local is_self, group, vocation = integer(distance) == -1, groups.of(player), vocations.of(player)
  local subject = is_self and "You" or is_female(player) and "She" or "He"
  local calling = group.access and group.fields.name or vocation and vocation.id ~= 0 and vocation.fields.description
  local parts = {
    is_self and "yourself" or player.name.text .. (group.access and "" or (" (Level %d)"):format(player.level.number)),
    ". ",
    subject,
    calling and (is_self and " are " or " is ") .. calling or (is_self and " have" or " has") .. " no vocation",
    ".",
  }
  for _, remark in ipairs(players.remarks) do
    parts[#parts + 1] = remark(player, subject, is_self)
  end
  return table.concat(parts)
end

local function last_seen(player)
  return player.last_seen and math.floor(player.last_seen.at) or 0
end

local function premium_until(player)
  return player.premium_time and math.floor(player.premium_time["until"]) or 0
end

-- TFS's keys are unsigned, and ours signed.
local function quest_of(key)
  return bit.tobit(integer(key))
end

local function blessing_names(player)
  return player.blessings and player.blessings.names or {}
end

local function index_of_blessing(player, number)
  for index, name in ipairs(blessing_names(player)) do
    if name == "blessing " .. integer(number) then
      return index
    end
  end
  return nil
end

local twist_of_fate = 6

local function has_blessing(player, number)
  if number == twist_of_fate then
    return player.blessings ~= nil and player.blessings.twist_of_fate
  end
  return index_of_blessing(player, number) ~= nil
end

local function bless(player, number, is_given)
  if has_blessing(player, number) == is_given then
    return false
  elseif number == twist_of_fate then
    player.blessings = { twist_of_fate = is_given }
    return true
  end
  local names = blessing_names(player)
  if is_given then
    names[#names + 1] = "blessing " .. integer(number)
  else
    table.remove(names, index_of_blessing(player, number))
  end
  player.blessings = { names = names }
  return true
end

-- In the order of the wire, so the first number is the lowest byte. Scripts take 0 for a lost connection, so an
-- address that is not of IPv4 gets a stand-in from the unused range 240.0.0.0/8.
local function ip_of(player)
  if player.abandoned then
    return 0
  end
  local address = player.signed_in and player.signed_in.address or ""
  local a, b, c, d = address:match("(%d+)%.(%d+)%.(%d+)%.(%d+)")
  if a then
    return ((d * 256 + c) * 256 + b) * 256 + a
  end
  local digest = 0
  for index = 1, #address do
    digest = (digest * 131 + address:byte(index)) % 16777213
  end
  return digest * 256 + 240
end

local stances = { offensive = C.FIGHTMODE_ATTACK, balanced = C.FIGHTMODE_BALANCED, defensive = C.FIGHTMODE_DEFENSE }

objects.entity_methods("Player", groups.player_methods)
objects.entity_methods("Player", {
  getGuid = function(player) return player.character.id end,
  getAccountId = function(player) return player.of_account and player.of_account.id or 0 end,
  getLastLoginSaved = function(player) return script_values.get(player, "@last_login") or last_seen(player) end,
  getLastLogout = last_seen,
  getDescription = describe,
  getSex = function(player) return is_female(player) and C.PLAYERSEX_FEMALE or C.PLAYERSEX_MALE end,
  getVocation = function(player) return vocations.of(player) and vocations.of(player).object end,
  getTown = function(player) return player.home_town and towns.named(player.home_town.id) or towns.all()[1] end,
  getBankBalance = function(player) return player.bank_balance and player.bank_balance.gold or 0 end,
  getPremiumEndsAt = premium_until,
  hasBlessing = has_blessing,
  addBlessing = function(player, number) return bless(player, number, true) end,
  removeBlessing = function(player, number) return bless(player, number, false) end,
  isPzLocked = function(player) return player.in_fight ~= nil and player.in_fight.bars_zones end,
  hasChaseMode = function(player) return player.fight_modes ~= nil and player.fight_modes.chases end,
  hasSecureMode = function(player) return player.fight_modes ~= nil and player.fight_modes.is_secure end,
  getFightMode = function(player) return stances[player.fight_modes and player.fight_modes.stance or "offensive"] end,
  -- Every change is saved as it happens.
  save = function() return true end,

  getIp = ip_of,
  setSex = function(player, sex)
    player.sex = sex == C.PLAYERSEX_FEMALE and "female" or "male"
    return true
  end,
  setVocation = function(player, value)
    local vocation = vocations.named(value)
    if vocation then
      vocations.set(player, vocation)
    end
    return vocation ~= nil
  end,
  setTown = function(player, object)
    local town = objects.state(object, "Town")
    if town then
      player.home_town = town.id
    end
    return town ~= nil
  end,
  setBankBalance = function(player, gold)
    if integer(gold) < 0 then
      error("a bank balance cannot be less than 0.", 0)
    end
    player.bank_balance = clamped(gold, 0, 1e15)
    return true
  end,
  getStorageValue = function(player, key)
    local read = ask("read_quest_value", { character = player, quest = quest_of(key) })
    return read and read.value or -1
  end,
  setStorageValue = function(player, key, value)
    if integer(value) ~= -1 then
      player:set_quest_value(quest_of(key), integer(value))
    else
      player:clear_quest_value(quest_of(key))
    end
    return true
  end,
  -- Accounts count premium time in whole days.
  setPremiumEndsAt = function(player, moment)
    local left = math.max(premium_until(player) - now(), 0)
    local wanted = integer(moment) - now()
    local days = wanted <= 0 and -math.ceil(left / 86400) or math.floor((wanted - left) / 86400 + 0.5)
    return days == 0 or (try(player.add_premium, player, clamped(days, -36500, 36500)))
  end,
  setGhostMode = function(player, is_on)
    player.ghost = is_on and true or nil
    return true
  end,
})

return players
