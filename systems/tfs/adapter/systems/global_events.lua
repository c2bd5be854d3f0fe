-- GlobalEvent: at the boot, at the stop, at a record of players, at intervals, and at a time of day in UTC.
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local server = require("tfs.server")

local day, interval_least = 86400, 50
local callback_names =
  { startup = "onStartup", shutdown = "onShutdown", record = "onRecord", time = "onTime", interval = "onThink" }
local registered = { startup = {}, shutdown = {}, record = {}, time = {}, interval = {} } -- each by name

attribute("tfs_record", { players = 0 })

local function seconds_in(words)
  local hour, minute, second = objects.text(words):match("^%s*(%d+):?(%d*):?(%d*)%s*$")
  hour, minute, second = tonumber(hour), tonumber(minute) or 0, tonumber(second) or 0
  return hour and hour < 24 and minute < 60 and second < 60 and (hour * 60 + minute) * 60 + second or nil
end

-- Gives what is wrong with it, if anything.
local function register(global)
  local all = registered[global.kind]
  if global.kind == "time" and not global.time then
    return "its time is not one like 09:55:00."
  elseif global.kind == "interval" and not global.interval then
    return "it needs a time, an interval, or one of the types startup, shutdown and record."
  elseif all[global.name] then
    return ('there is a global event called "%s" already.'):format(global.name)
  end
  all[global.name] = global
  return nil
end

local function kind_named(word)
  word = objects.text(word):lower()
  return word ~= "time" and callback_names[word] and word or "interval"
end

pack.list("globalevents", function(element, root)
  local fields = element.fields
  local kind = fields.time and "time" or kind_named(fields.type)
  local path = fields.script and "globalevents/scripts/" .. fields.script
  local callback = path and pack.callback(root, element, path, callback_names[kind])
  local fault = callback and register({
    name = fields.name or "", kind = kind, callback = callback, time = seconds_in(fields.time),
    interval = tonumber(fields.interval),
  })
  if fault then
    pack.warn(root, element, fault)
  end
end)

objects.class("GlobalEvent", nil, function(name)
  return objects.new("GlobalEvent", { name = objects.text(name), kind = "interval" })
end)

objects.properties("GlobalEvent",
  { onThink = "callback", onTime = "callback", onStartup = "callback", onShutdown = "callback", onRecord = "callback" })

objects.state_methods("GlobalEvent", {
  type = function(global, word)
    global.kind = kind_named(word) ~= "interval" and kind_named(word) or global.kind
    return true
  end,
  time = function(global, words)
    global.kind, global.time = "time", seconds_in(words)
    return global.time ~= nil
  end,
  interval = function(global, milliseconds)
    global.interval = objects.integer(milliseconds) > 0 and objects.integer(milliseconds) or nil
    return true
  end,
  register = function(global)
    local fault = global.callback and register(global)
    if fault then
      pack.warn_here(fault)
    end
    return global.callback ~= nil and not fault
  end,
})

local function call_all(kind, ...)
  for _, global in pairs(registered[kind]) do
    pack.call(global.callback, ...)
  end
end

-- As in TFS, it gets its hour times 65536, and is over unless it returns true. An error does not end it here.
local function run_daily(global)
  task(function()
    while not global.is_over do
      wait(day - (now() + 1 - global.time) % day + 1)
      task(function()
        local done, goes_on = pack.try(global.callback, math.floor(global.time / 3600) * 65536)
        global.is_over = done and not goes_on
      end)
      wait(1)
    end
  end)
end

local function note_record()
  local count = native.player_count()
  local own, listed = world.tfs_record, world.player_record
  local old = math.max(own and own.players or 0, listed and listed.players or 0)
  if count > old then
    world.tfs_record = { players = count }
    call_all("record", count, old)
  end
end

pack.when_loaded(function()
  -- TFS starts from a fresh map, and scripts count on it.
  native.default_setting("map.reset", "boot")
  local resets = not native.is_given("map.reset") or settings("map").reset == "boot"
  for _, system in ipairs(settings("systems").off) do
    resets = resets and system ~= "map_reset"
  end
  on(resets and "map_was_reset" or "booted", function()
    server.start_up(function()
      call_all("startup")
    end)
  end)
  on("stopping", function()
    server.stop(function()
      call_all("shutdown")
    end)
  end)
  if next(registered.record) then
    on("returned", note_record)
  end
  for _, global in pairs(registered.time) do
    run_daily(global)
  end
  for _, global in pairs(registered.interval) do
    local interval = objects.clamped(global.interval, interval_least, 2 ^ 32)
    every(interval / 1000, function()
      pack.call(global.callback, interval)
    end)
  end
end)
