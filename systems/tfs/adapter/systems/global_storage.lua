-- The table in which TFS's library keeps Game.setStorageValue's values. Numbers and texts in it are kept on the world,
-- so that they are taken back with their script, and outlast a reload. As in TFS they end with the server.
local G = require("tfs.guest")
local native = require("tfs.native")

attribute("tfs_global", { key = text }, { saved = false, findable = true })
attribute("tfs_global_value", { number = optional(number), words = text }, { saved = false })

local others = {}

local function name_of(key)
  local kind = type(key)
  return (kind == "number" or kind == "string") and native.has_world() and kind:sub(1, 1) .. key or nil
end

local function holder_of(name)
  return name and find.one({ tfs_global = { key = name } })
end

local function read(_, key)
  local holder = holder_of(name_of(key))
  if holder then
    return holder.tfs_global_value.number or holder.tfs_global_value.words
  end
  return others[key]
end

local function write(_, key, value)
  local name = name_of(key)
  local holder = holder_of(name)
  if holder then
    holder:destroy()
  end
  local is_number = type(value) == "number" and math.abs(value) < math.huge
  if name and (is_number or type(value) == "string") then
    local kept = is_number and { number = value } or { words = value }
    spawn({ tfs_global = { key = name }, tfs_global_value = kept, transient = true }, "parked")
    value = nil
  end
  others[key] = value
end

local function walk()
  local all = {}
  for key, value in pairs(others) do
    all[key] = value
  end
  for _, holder in ipairs(native.has_world() and find.all("tfs_global") or {}) do
    local name = holder.tfs_global.key
    local key = name:find("^n") and tonumber(name:sub(2)) or name:sub(2)
    all[key] = read(nil, key)
  end
  return pairs(all)
end

G.globalStorageTable = setmetatable({}, { __index = read, __newindex = write, __pairs = walk })
