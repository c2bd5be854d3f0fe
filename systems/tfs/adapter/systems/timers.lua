-- addEvent and stopEvent. A timer is an entity, so both are taken back with their script. As in TFS it outlasts a
-- reload, and ends with the server.
local G = require("tfs.guest")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

attribute("tfs_timer", { number = integer }, { saved = false, findable = true })
-- On the world.
attribute("tfs_timers", { last = integer, waiting = integer }, { saved = false })

local waiting_max = settings("lua").waits

local function finish(timer)
  timer:destroy()
  world.tfs_timers.waiting = world.tfs_timers.waiting - 1
end

local function start(seconds, callback, count, arguments)
  local timers = world.tfs_timers and snapshot(world.tfs_timers) or { last = 0, waiting = 0 }
  if timers.waiting >= waiting_max then
    error(("%d addEvents of all scripts are waiting already (lua.waits)."):format(waiting_max), 0)
  end
  world.tfs_timers = { last = timers.last + 1, waiting = timers.waiting + 1 }
  local timer = spawn({ tfs_timer = { number = timers.last + 1 }, transient = true }, "parked")
  native.call_later(timer, seconds, function()
    -- First and by itself, since a call that runs out of budget takes back all that goes with it.
    finish(timer)
    native.call_later(world, 0, function()
      pack.call(callback, unpack(arguments, 1, count))
    end)
  end)
  return timers.last + 1
end

-- Those asked for while the scripts load start with the world, and have numbers below 0.
local early = {}

function G.addEvent(callback, delay, ...)
  if type(callback) ~= "function" then
    error("addEvent takes a function, and then a delay in milliseconds.", 0)
  end
  local seconds = objects.clamped(delay, 100, 2 ^ 32) / 1000
  if native.has_world() then
    return start(seconds, callback, select("#", ...), { ... })
  end
  early[#early + 1] = { seconds, callback, select("#", ...), { ... } }
  return -#early
end

function G.stopEvent(number)
  number = objects.integer(number)
  local asked = early[-number]
  if asked and not asked.number then
    asked.number = 0
    return true
  end
  local timer = native.has_world() and find.one({ tfs_timer = { number = asked and asked.number or number } })
  if timer then
    finish(timer)
  end
  return timer and true or false
end

task(function()
  for _, asked in ipairs(early) do
    asked.number = asked.number or start(unpack(asked))
  end
end)
