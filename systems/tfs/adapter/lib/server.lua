-- The server's side of Game: its state, the kind of world, rates, reloads and what accounts have stored.
local C = require("tfs.constants")
local G = require("tfs.guest")
local Game = require("tfs.game")
local config = require("tfs.config")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local integer = objects.integer

local server = {}

local has_world = native.has_world

local phase -- a game state, while start-up or shutdown scripts run

-- A TFS server is open after each start.
local function reopen()
  if world.tfs_closed and world.closed_to_players then
    run("open_world", {})
  end
end

---@param run_scripts fun()
function server.start_up(run_scripts)
  world.tfs_boot = { at = now() }
  reopen()
  phase = C.GAME_STATE_INIT
  run_scripts()
  phase = nil
end

---@param run_scripts fun()
function server.stop(run_scripts)
  phase = C.GAME_STATE_SHUTDOWN
  run_scripts()
  reopen()
end

function Game.getGameState()
  if not has_world() then
    return C.GAME_STATE_STARTUP
  elseif world.shutting_down and world.shutting_down.at <= now() then
    return C.GAME_STATE_SHUTDOWN
  end
  return phase or world.closed_to_players and C.GAME_STATE_CLOSED or C.GAME_STATE_NORMAL
end

function Game.setGameState(state)
  local current = Game.getGameState()
  if current == state or current == C.GAME_STATE_SHUTDOWN or current == C.GAME_STATE_STARTUP then
    return true
  elseif state == C.GAME_STATE_SHUTDOWN then
    log.info("this script shuts the server down")
    run("shut_down", {})
  elseif state == C.GAME_STATE_CLOSED or state == C.GAME_STATE_CLOSING then
    local was_open = not world.closed_to_players
    run("close_world", { kicks = state == C.GAME_STATE_CLOSED })
    world.tfs_closed = (was_open or world.tfs_closed) and true or nil
  elseif state == C.GAME_STATE_NORMAL and world.closed_to_players then
    run("open_world", {})
  end
  return true
end

local world_types =
  { optional = C.WORLD_TYPE_NO_PVP, open = C.WORLD_TYPE_PVP, hardcore = C.WORLD_TYPE_PVP_ENFORCED }

function Game.getWorldType()
  local chosen = has_world() and world.chosen_world_type
  return world_types[chosen and chosen.kind or settings("pvp").world]
end

function Game.setWorldType(wanted)
  for kind, number in pairs(world_types) do
    if number == wanted then
      world.chosen_world_type = { kind = kind }
    end
  end
  return true
end

local stages

-- Our own, which XML/stages.xml also gives, come first. A rate that the operator has given rules out config.lua's.
local function read_stages()
  local rates, all = settings("rates"), {}
  for _, stage in ipairs(rates.stages) do
    table.insert(all, { minlevel = stage.from_level, multiplier = stage.rate })
  end
  local written = config.written("experienceStages")
  if #all == 0 and not native.is_given("rates.stages") and not native.is_given("rates.experience") then
    return type(written) == "table" and written or {}
  end
  table.sort(all, function(a, b)
    return a.minlevel > b.minlevel
  end)
  return all
end

function Game.getExperienceStage(level)
  stages, level = stages or read_stages(), integer(level)
  for _, stage in ipairs(stages) do
    if level >= (stage.minlevel or 1) and level <= (stage.maxlevel or math.huge) then
      return stage.multiplier or 1
    end
  end
  return config.get("RATE_EXPERIENCE")
end

function Game.getClientVersion()
  return { min = 1097, max = 1098, string = "10.98" }
end

local loaded_callbacks

pack.at(pack.steps.prefabs, function()
  loaded_callbacks = G.EventCallbackData
end)

-- The stock /reload first empties the event callbacks, which the old scripts need if the reload fails.
function Game.reload()
  G.EventCallbackData = loaded_callbacks
  emit("reload", {})
  return true
end

-- Every change is saved as it happens.
function G.saveServer()
  return true
end

Game.saveAccountStorageValues = G.saveServer

function G.cleanMap()
  return run("clear_litter", { in_protection_zones = config.written("cleanProtectionZones") == true }).count
end

function G.getWorldUpTime()
  local boot = has_world() and world.tfs_boot
  return boot and math.floor(now() - boot.at) or 0
end

local imported -- by `tessera import tfs`; nothing changes those

local function imported_value(account, key)
  if not imported then
    imported = {}
    for _, entry in ipairs(world.script_values and world.script_values.numbers or {}) do
      imported[entry.key] = entry.value
    end
  end
  return imported[("account:%d:%d"):format(account, key)] or -1
end

function Game.getAccountStorageValue(account, key)
  account, key = integer(account), integer(key) % 2 ^ 32
  local stored = find.one({ tfs_account_key = { account = account, key = key } })
  return stored and stored.tfs_account_value.value or imported_value(account, key)
end

function Game.setAccountStorageValue(account, key, value)
  account, key, value = integer(account), integer(key) % 2 ^ 32, integer(value)
  local stored = find.one({ tfs_account_key = { account = account, key = key } })
  if stored then
    stored:destroy()
  end
  if value ~= imported_value(account, key) then
    spawn({ tfs_account_key = { account = account, key = key }, tfs_account_value = { value = value } }, "parked")
  end
  return true
end

return server
