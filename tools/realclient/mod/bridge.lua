-- OTClient's C++ bindings always use the main Lua stack: touching one from a coroutine crashes it,
-- and so does collecting one of its objects there. The steps are a coroutine all the same, so in this
-- module the client's singletons and objects are proxies that carry each call over to the main thread.
-- Any other client code (`connect`, `modules.*`, widgets) must be called inside `onMain`.

if jit then -- leaving a compiled trace runs the collector even while it is stopped
  jit.off()
  jit.flush()
end

---@param ... any
---@return table
local function pack(...)
  return { count = select('#', ...), ... }
end

---@param perform function
---@param ... any
---@return any ...
function onMain(perform, ...)
  if not coroutine.running() then return perform(...) end
  local results = coroutine.yield(perform, pack(...))
  if not results[1] then error(results[2], 0) end
  return unpack(results, 2, results.count)
end

-- Runs the coroutine until it sleeps or ends; returns what coroutine.resume would.
---@param thread thread
---@return boolean ok
---@return any yielded
function advance(thread)
  local ok, yielded, arguments, results
  repeat
    collectgarbage('stop')
    ok, yielded, arguments = coroutine.resume(thread, results)
    results = type(yielded) == 'function' and pack(pcall(yielded, unpack(arguments, 1, arguments.count)))
  until not results
  collectgarbage('restart')
  return ok, yielded
end

---@class Proxy
---@field real table|userdata
---@field [string] function
local Proxy = {}

---@param value any
---@return any
local function wrap(value)
  if type(value) == 'userdata' then return setmetatable({ real = value }, Proxy) end
  if type(value) ~= 'table' then return value end
  local copy = {}
  for key, element in pairs(value) do copy[key] = wrap(element) end
  return copy
end

---@param target table|userdata
---@param name string
---@param arguments table
---@return any ...
local function call(target, name, arguments)
  for i = 1, arguments.count do
    if type(arguments[i]) == 'table' and getmetatable(arguments[i]) == Proxy then arguments[i] = arguments[i].real end
  end
  local results = wrap(pack(target[name](unpack(arguments, 1, arguments.count))))
  return unpack(results, 1, results.count)
end

---@param proxy table
---@param name string
---@return function
function Proxy.__index(proxy, name)
  return function(...) return onMain(call, proxy.real, name, pack(...)) end
end

for _, name in ipairs({ 'g_game', 'g_map', 'g_things', 'g_sprites', 'g_clock', 'g_platform' }) do
  getfenv(1)[name] = setmetatable({ real = _G[name] }, Proxy)
end
