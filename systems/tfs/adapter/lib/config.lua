-- configManager: a setting of ours that the operator has given, else config.lua's value, else TFS's default.
local G = require("tfs.guest")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local config = {}

local function times(factor)
  return function(value)
    return value * factor
  end
end

local function rent_period(seconds)
  local days = seconds / 86400
  return days == 0 and "never" or days < 7 and "daily" or days < 28 and "weekly" or days < 365 and "monthly" or "yearly"
end

---TFS's words for the values of `pvp.world`.
config.world_types = { open = "pvp", optional = "no-pvp", hardcore = "pvp-enforced" }

-- The key, its name in config.lua, its default, our setting, and what converts that.
local entries = {
  { "ACTIONS_DELAY_INTERVAL", "timeBetweenActions", 200, "use.delay", times(1000) },
  { "AIMBOT_HOTKEY_ENABLED", "hotkeyAimbotEnabled", true },
  { "ALLOW_CHANGEOUTFIT", "allowChangeOutfit", true },
  { "ALLOW_CLONES", "allowClones", false },
  { "BIND_ONLY_GLOBAL_ADDRESS", "bindOnlyGlobalAddress", false },
  { "CHECK_EXPIRED_MARKET_OFFERS_EACH_MINUTES", "checkExpiredMarketOffersEachMinutes", 60 },
  { "CLASSIC_ATTACK_SPEED", "classicAttackSpeed", false },
  { "CLASSIC_EQUIPMENT_SLOTS", "classicEquipmentSlots", false, "slots.classic" },
  { "CONVERT_UNSAFE_SCRIPTS", "convertUnsafeScripts", true },
  { "DEATH_LOSE_PERCENT", "deathLosePercent", -1 },
  { "DEFAULT_DESPAWNRADIUS", "deSpawnRadius", 50, "monsters.leash" },
  { "DEFAULT_DESPAWNRANGE", "deSpawnRange", 2, "monsters.leash_floors" },
  { "DEFAULT_PRIORITY", "defaultPriority", "high" },
  { "DEFAULT_WALKTOSPAWNRADIUS", "walkToSpawnRadius", 15, "monsters.roam" },
  { "EMOTE_SPELLS", "emoteSpells", false },
  { "EX_ACTIONS_DELAY_INTERVAL", "timeBetweenExActions", 1000, "use.tool_delay", times(1000) },
  { "EXP_FROM_PLAYERS_LEVEL_RANGE", "expFromPlayersLevelRange", 75 },
  { "EXPERIENCE_FROM_PLAYERS", "experienceByKillingPlayers", false },
  { "FRAG_TIME", "timeToDecreaseFrags", 86400, "skulls.forget_every" },
  { "FREE_PREMIUM", "freePremium", false, "premium.free" },
  { "GAME_PORT", "gameProtocolPort", 7172, "server.port", function(port) return port + 1 end },
  { "HOUSE_PRICE", "housePriceEachSQM", 1000, "houses.price_per_tile" },
  { "HOUSE_RENT_PERIOD", "houseRentPeriod", "never", "houses.rent_period", rent_period },
  { "IP", "ip", "127.0.0.1", "net.public_address" },
  { "KICK_AFTER_MINUTES", "kickIdlePlayerAfterMinutes", 15, "idling.warning", times(1 / 60) },
  { "KILLS_TO_BLACK", "killsToBlackSkull", 6, "pvp.black", function(kills) return kills.day end },
  { "KILLS_TO_RED", "killsToRedSkull", 3, "pvp.red", function(kills) return kills.day end },
  { "LOCATION", "location", "", "status.location" },
  { "LOGIN_PORT", "loginProtocolPort", 7171, "server.port" },
  { "LUA_ITEM_DESC", "luaItemDesc", false },
  { "MAP_AUTHOR", "mapAuthor", "Unknown", "status.map_author" },
  { "MAP_NAME", "mapName", "forgotten", "status.map_name" },
  { "MARKET_OFFER_DURATION", "marketOfferDuration", 30 * 86400, "market.lasts" },
  { "MARKET_PREMIUM", "premiumToCreateMarketOffer", true, "market.needs_premium" },
  { "MAX_MARKET_OFFERS_AT_A_TIME_PER_PLAYER", "maxMarketOffersAtATimePerPlayer", 100, "market.offers_max" },
  { "MAX_MESSAGEBUFFER", "maxMessageBuffer", 4, "flood.lines" },
  { "MAX_PACKETS_PER_SECOND", "maxPacketsPerSecond", 25, "net.messages_per_second" },
  { "MAX_PLAYERS", "maxPlayers", 0, "queue.players_max" },
  { "MOTD", "motd", "", "net.motd" },
  { "MYSQL_DB", "mysqlDatabase", "forgottenserver" },
  { "MYSQL_HOST", "mysqlHost", "127.0.0.1" },
  { "MYSQL_PASS", false, "" },
  { "MYSQL_SOCK", "mysqlSock", "" },
  { "MYSQL_USER", "mysqlUser", "forgottenserver" },
  { "ONE_PLAYER_ON_ACCOUNT", "onePlayerOnlinePerAccount", true },
  { "ONLINE_OFFLINE_CHARLIST", "showOnlineStatusInCharlist", false },
  { "OPTIMIZE_DATABASE", "startupDatabaseOptimization", true },
  { "OWNER_EMAIL", "ownerEmail", "", "status.email" },
  { "OWNER_NAME", "ownerName", "", "status.owner" },
  { "PLAYER_CONSOLE_LOGS", "showPlayerLogInConsole", true },
  { "PROTECTION_LEVEL", "protectionLevel", 1, "pvp.level" },
  { "PZ_LOCKED", "pzLocked", 60000, "pvp.block", times(1000) },
  { "RATE_EXPERIENCE", "rateExp", 5, "rates.experience" },
  { "RATE_LOOT", "rateLoot", 2, "rates.loot" },
  { "RATE_MAGIC", "rateMagic", 3, "rates.magic" },
  { "RATE_SKILL", "rateSkill", 3, "rates.skills" },
  { "RATE_SPAWN", "rateSpawn", 1 },
  { "REMOVE_ON_DESPAWN", "removeOnDespawn", true },
  { "REMOVE_POTION_CHARGES", "removeChargesFromPotions", true },
  { "REMOVE_RUNE_CHARGES", "removeChargesFromRunes", true },
  { "REMOVE_WEAPON_AMMO", "removeWeaponAmmunition", true },
  { "REMOVE_WEAPON_CHARGES", "removeWeaponCharges", true },
  { "REPLACE_KICK_ON_LOGIN", "replaceKickOnLogin", true },
  { "SERVER_NAME", "serverName", "", "net.world_name" },
  { "SERVER_SAVE_CLEAN_MAP", "serverSaveCleanMap", false },
  { "SERVER_SAVE_CLOSE", "serverSaveClose", false },
  { "SERVER_SAVE_NOTIFY_DURATION", "serverSaveNotifyDuration", 5 },
  { "SERVER_SAVE_NOTIFY_MESSAGE", "serverSaveNotifyMessage", true },
  { "SERVER_SAVE_SHUTDOWN", "serverSaveShutdown", true },
  { "SQL_PORT", "mysqlPort", 3306 },
  { "STAIRHOP_DELAY", "stairJumpExhaustion", 2000, "casting.calm_after_stairs", times(1000) },
  { "STAMINA_SYSTEM", "staminaSystem", true, "stamina.is_on" },
  { "STATUS_PORT", "statusProtocolPort", 7171, "server.port" },
  { "STATUSQUERY_TIMEOUT", "statusTimeout", 5000 },
  { "URL", "url", "", "status.url" },
  { "WARN_UNSAFE_SCRIPTS", "warnUnsafeScripts", true },
  { "WHITE_SKULL_TIME", "whiteSkullTime", 900, "pvp.block_after_kill" },
  { "WORLD_TYPE", "worldType", "pvp", "pvp.world", function(kind) return config.world_types[kind] end },
}

local written

local function read_file()
  local values = {}
  local source, name = native.config_text()
  local chunk, fault = native.compile(source or "", name or "config.lua", values)
  if chunk then
    fault = select(2, pcall(chunk))
  end
  if fault then
    local line, message = tostring(fault):match(":(%d+): (.*)$")
    native.fault(true, name, tonumber(line) or 0, message or tostring(fault))
  end
  values.mysqlPass = nil
  return values
end

---@param name string as config.lua spells it
---@return any value what that file says, whatever our settings do
function config.written(name)
  written = written or read_file()
  return written[name]
end

-- Many scripts run it to read its values.
pack.outside_files["config.lua"] = function()
  written = written or read_file()
  for name, value in pairs(written) do
    G[name] = value
  end
end

local function value_of(name, default, setting, convert)
  if setting and native.is_given(setting) then
    local section, key = setting:match("^(.-)%.(.*)$")
    local value = settings(section)[key]
    return convert and convert(value) or value
  end
  local value = name and config.written(name)
  if type(default) == "number" then
    return tonumber(value) and objects.integer(value) or default
  elseif type(default) == "string" then
    return type(value) == "number" and tostring(value) or type(value) == "string" and value or default
  elseif type(value) == "string" then
    return value:find("^[^fFnN0]") ~= nil
  elseif type(value) == "boolean" then
    return value
  end
  return default
end

local values, keys = {}, {}
for number, entry in ipairs(entries) do
  keys[entry[1]] = number
end

local function get(number)
  if values[number] == nil and entries[number] then
    values[number] = value_of(unpack(entries[number], 2))
  end
  return values[number]
end

---@param key string one of `configKeys`
---@return boolean|number|string
function config.get(key)
  return get(keys[key])
end

local function reader(kind, otherwise)
  return function(number)
    local value = get(number)
    if type(value) == kind then
      return value
    end
    return otherwise
  end
end

G.configKeys = {}
for key, number in pairs(keys) do
  G.configKeys[key] = number
end
G.configManager = {
  getBoolean = reader("boolean", false),
  getNumber = reader("number", 0),
  getString = reader("string", ""),
}

pack.at(pack.steps.settings, function()
  config.written("serverName")
end)

return config
