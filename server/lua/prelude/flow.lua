-- How a handler starts, is refused, and goes on later.
local native = ...
local arguments, amend = native.arguments, native.amend
local error, getmetatable, pass, pcall, tostring, task, wait = error, getmetatable, pass, pcall, tostring, task, wait

-- Every thread starts here, so that making the arguments is protected, and on the handler's budget.
local function finish(request, result, changes)
  amend(request, result == pass and changes)
  return result
end

local function begin(handler, first, ...)
  return finish(first, handler(first, ...))
end

function native.start(handler)
  return begin(handler, arguments())
end

local refusal = native.refusal
refusal.__metatable = "refusal"

function refusal.__tostring(self)
  return self.reason
end

function refusal.__concat(a, b)
  return tostring(a) .. tostring(b)
end

local function settle(ok, ...)
  if ok then
    return true, ...
  end
  local failure = ...
  if getmetatable(failure) ~= "refusal" or failure.reason == native.apology then
    error(failure, 0)
  end
  return false, failure.reason
end

---Calls a function. If that is refused, what it did is taken back, and the handler goes on.
---An error is no refusal: `pcall` catches both.
---@param body function
---@param ... any
---@return boolean done
---@return any ... its results, or the reason
function try(body, ...)
  return settle(pcall(body, ...))
end

---Runs a command that has a `ticket`, commits, and goes on with its answer.
---@param name string
---@param fields? table
---@param seconds? number how long to wait, 60 if left out
---@return table? answer nil if none came in time
function await(name, fields, seconds)
  native.await(name, fields, seconds)
  return (arguments())
end

---Commits, and goes on with the entity that has this shelf key in memory, such as an offline character.
---@param key string
---@return Entity? entity good until the next wait; nil if there is none
function fetch(key)
  native.fetch(key)
  return (arguments())
end

---Calls a function again and again, each time as a task of its own.
---@param seconds number|string
---@param body fun()
function every(seconds, body)
  if type(body) ~= "function" or (type(seconds) == "number" and seconds < 0.01) then
    error("every takes at least 0.01 seconds, and then a function.", 2)
  end
  task(function()
    while true do
      wait(seconds)
      task(body)
    end
  end)
end

---As `schedule`, in place of the timers that it has for that event.
---@param seconds Seconds
---@param event EventName
---@param fields? table
function Entity:reschedule(seconds, event, fields)
  self:unschedule(event)
  self:schedule(seconds, event, fields)
end

---An attribute's fields as they are now, in a plain table that no longer follows the world.
---@param attribute any such as `player.health`
---@return table
function snapshot(attribute)
  return native.copy_attribute(attribute)
end

---Rolls the dice.
---@param percent number
---@return boolean
function chance(percent)
  return math.random() * 100 < percent
end
