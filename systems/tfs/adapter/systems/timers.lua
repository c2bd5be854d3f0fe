-- addEvent and stopEvent. As in TFS, what is waiting ends with the server; here also with a reload.
local G = require("tfs.guest")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local waiting, last_number = {}, 0
local early = {} -- asked for while the scripts loaded
local has_started = false

local function start(number, seconds)
  task(function()
    wait(seconds)
    local timer = waiting[number]
    waiting[number] = nil
    if timer then
      pack.call(timer.callback, unpack(timer.arguments, 1, timer.count))
    end
  end)
end

function G.addEvent(callback, delay, ...)
  if type(callback) ~= "function" then
    error("addEvent takes a function, and then a delay in milliseconds.", 0)
  end
  local seconds = objects.clamped(delay, 100, 2 ^ 32) / 1000
  last_number = last_number + 1
  if has_started or pcall(now) then
    has_started = true
    start(last_number, seconds)
  else
    early[last_number] = seconds
  end
  waiting[last_number] = { callback = callback, arguments = { ... }, count = select("#", ...) }
  return last_number
end

function G.stopEvent(number)
  local was_waiting = waiting[number] ~= nil
  if was_waiting then
    waiting[number] = nil
  end
  return was_waiting
end

task(function()
  for number, seconds in pairs(early) do
    start(number, seconds)
  end
  early = {}
end)
