-- The globals that all of a pack's TFS scripts share, with Lua's own library as TFS has it.
local constants = require("tfs.constants")
local native = require("tfs.native")
local odd_keys = require("tfs.odd_keys")

local function copy_of(source)
  local copy = {}
  for key, value in pairs(source) do
    copy[key] = value
  end
  return copy
end

---@type table<string, any>
local G = copy_of(constants)

for name in ([[assert error getmetatable ipairs pcall rawequal rawget rawset select
  tonumber tostring type unpack xpcall]]):gmatch("%a+") do
  G[name] = _G[name]
end
G.pairs, G.next = odd_keys.pairs, odd_keys.next

-- A table is never weak here, since the collector's timing would change what scripts do.
function G.setmetatable(subject, metatable)
  if type(metatable) == "table" then
    rawset(metatable, "__mode", nil)
  end
  return setmetatable(subject, metatable)
end

-- `string` is the real one, since what scripts add to it must serve as methods.
G.string, G.table, G.math, G.bit, G.os = string, copy_of(table), copy_of(math), copy_of(bit), copy_of(os)
G._G, G._VERSION, G.VIRTUAL_PARENT = G, "Lua 5.1", true
G.jit = { version = "LuaJIT 2.1", version_num = 20100, os = "Linux" }

-- There are no dice and there is no engine's clock while files load.
local is_running, seed = native.has_world, 1

local function clock()
  return is_running() and now() or native.wall_clock()
end

local floor, random = math.floor, math.random

-- LuaJIT's takes any two numbers, in any order.
function G.math.random(least, most)
  local share
  if is_running() then
    share = random()
  else
    seed = seed * 16807 % 2147483647
    share = seed / 2147483647
  end
  if least == nil then
    return share
  elseif most == nil then
    return floor(share * least) + 1
  end
  return floor(share * (most - least + 1)) + least
end

function G.os.time(parts)
  return parts and os.time(parts) or floor(clock())
end

function G.os.date(layout, moment)
  return os.date(layout, moment or floor(clock()))
end

function G.os.mtime()
  return floor(clock() * 1000 + 0.5)
end

local first_reading
function G.os.clock()
  if not is_running() then
    return 0
  end
  first_reading = first_reading or now()
  return now() - first_reading
end

function G.table.create()
  return {}
end

function G.table.pack(...)
  return { n = select("#", ...), ... }
end

G.table.unpack = unpack

function G.print(...)
  local words = {}
  for index = 1, select("#", ...) do
    words[index] = tostring((select(index, ...)))
  end
  log.info(table.concat(words, "\t"))
end

function G.debugPrint(words)
  log.warning(tostring(words))
end

function G.collectgarbage()
  return 0
end

function G.loadstring(source, name)
  return native.compile(source, name or "a text given to loadstring", G)
end

G.load = G.loadstring

G.debug = {
  traceback = function(message)
    local file, line = native.caller()
    return ("%sstack traceback:\n\t%s:%d"):format(message and message .. "\n" or "", file, line)
  end,
  getinfo = function(subject)
    local file, line = native.caller()
    if type(subject) == "function" then
      file, line = native.origin(subject)
    end
    return { source = "@" .. file, short_src = file, currentline = line, linedefined = line, what = "Lua" }
  end,
}

return G
