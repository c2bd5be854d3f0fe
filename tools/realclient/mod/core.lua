-- Reporting, waiting, and the coroutine that plays the steps.
-- `job` (options and parsed steps) is a file the realclient command writes for each run.

---@alias Position { x: integer, y: integer, z: integer }

---@class Place a slot, a bag and index, a position, or an offset from a mark or the player
---@field slot? integer
---@field bag? integer
---@field index? integer
---@field x? integer
---@field y? integer
---@field z? integer
---@field dx? integer
---@field dy? integer
---@field dz? integer
---@field mark? string

steps = {}    -- verb -> function(arguments...)
watchers = {} -- functions run once at start, to connect to the client's signals
marks = {}    -- name -> position

local stopped = false

---@param value any
---@return string
function toJson(value)
  if type(value) == 'string' then -- text on the wire is Latin-1
    return '"' .. value:gsub('[%c"\\\127-\255]', function(c) return ('\\u%04x'):format(c:byte()) end) .. '"'
  elseif type(value) ~= 'table' then
    return tostring(value)
  end
  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    for i, element in ipairs(value) do parts[i] = toJson(element) end
    return '[' .. table.concat(parts, ',') .. ']'
  end
  for key, element in pairs(value) do parts[#parts + 1] = toJson(key) .. ':' .. toJson(element) end
  return '{' .. table.concat(parts, ',') .. '}'
end

-- Reports share standard output with the client's log, so the command sees both in order.
---@param kind string
---@param value any
function report(kind, value)
  io.stdout:write('@realclient ', toJson({ kind, value }), '\n')
  io.stdout:flush()
end

-- Ends the run from a signal handler.
---@param reason string
function abort(reason)
  if not stopped then report('fail', reason) end
  stopped = true
end

-- Ends the run from a step.
---@param format string
---@param ... any
function fail(format, ...)
  error(format:format(...), 0)
end

---@param milliseconds number
function sleep(milliseconds)
  coroutine.yield(milliseconds)
end

---@param condition fun(): any
---@param milliseconds number?
---@return any
function waitFor(condition, milliseconds)
  local deadline = g_clock.millis() + (milliseconds or job.patience)
  while true do
    local late = g_clock.millis() >= deadline
    sleep(10) -- lets the client read its socket, however late it is
    local result = condition()
    if result or late then return result end
  end
end

-- `check` returns whether it holds, then a description of what it found instead.
---@param check fun(): any, string?
function eventually(check)
  local holds, found
  waitFor(function() holds, found = check() return holds end)
  if not holds then fail('%s', found) end
end

---@param position Position
---@return string
function show(position)
  return ('%d,%d,%d'):format(position.x, position.y, position.z)
end

---@param a Position
---@param b Position
---@return boolean
function same(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

local function play()
  onMain(loadAssets)
  for index, step in ipairs(job.steps) do
    report('step', index)
    if step.online and not g_game.isOnline() then fail('not in the game') end
    steps[step.verb](unpack(step.arguments, 1, 8))
    if g_game.isOnline() then checkCentred() end
  end
  report('step', 0)
  if g_game.isOnline() then
    sleep(500) -- the last step's answer must parse too
    checkPicture(snapshot())
    leave()
  end
  report('pass', true)
end

function start()
  for _, watch in ipairs(watchers) do watch() end
  local thread = coroutine.create(play)
  local function resume()
    if stopped then return end
    local ok, result = advance(thread)
    if not ok then
      abort(tostring(result))
    elseif coroutine.status(thread) ~= 'dead' then
      scheduleEvent(resume, result)
    end
  end
  scheduleEvent(resume, 100)
end
