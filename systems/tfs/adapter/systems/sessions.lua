-- Calls the creature events of logins and logouts, and those of thinking, advancing and extended opcodes.
local C = require("tfs.constants")
local creature_events = require("tfs.creature_events")
local native = require("tfs.native")
local pack = require("tfs.pack")
local script_values = require("tfs.script_values")
local things = require("tfs.things")
local vocations = require("tfs.vocations")

local function all_agree(kind, player)
  for _, event in ipairs(creature_events.all(kind)) do
    local done, agrees = pack.try(event.callback, things.creature(player))
    -- As in TFS an error keeps a player out, who would lack all that the script sets up. Staff come in to mend it.
    if not agrees and (done or (kind == "login" and not player.staff)) then
      return false
    end
  end
  return true
end

local function call_own(kind, creature, ...)
  for _, event in ipairs(creature:exists() and creature_events.of(creature, kind) or {}) do
    pack.call(event.callback, things.creature(creature), ...)
  end
end

local function log_in(back)
  local player = back.target
  if not player:exists() or not player.position then
    return
  end
  player.tfs_events, player.tfs_thinks = nil, nil
  if not all_agree("login", player) then
    emit("log_out", { actor = player, is_forced = true })
  end
  script_values.set(player, "@last_login", math.floor(now()))
end

local function log_out(request)
  local player = request.actor
  if player.position and not player.dying and not all_agree("logout", player) and not request.is_forced then
    return nil
  end
  return pass
end

local function advance(player, skill, from, to)
  if to > from then
    call_own("advance", player, skill, from, to)
  end
end

pack.when_loaded(function()
  on("returned", log_in)
  -- A death is no logout to TFS: it has no puff of smoke. The rule for deaths then takes the character away.
  fallback("log_out", "dying", function() end)
  if creature_events.all("login")[1] then
    native.default_setting("login.greeting", '""')
  end
  if creature_events.all("logout")[1] then
    on("log_out", log_out)
  end
  if creature_events.all("think")[1] then
    on("update", "tfs_thinks", function(update)
      call_own("think", update.target, 1000)
    end)
  end
  if creature_events.all("advance")[1] then
    on("level_changed", "tfs_events", function(change)
      advance(change.target, C.SKILL_LEVEL, change.from, change.to)
    end)
    on("skill_advanced", "tfs_events", function(change)
      advance(change.target, vocations.skill_numbers[change.skill], change.level - 1, change.level)
    end)
  end
  on("extended_opcode", "tfs_events", function(message)
    call_own("extendedopcode", message.actor, message.opcode, message.data)
  end)
end)
