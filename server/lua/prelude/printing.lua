-- Lines for the server's log.
local native = ...

local depth_max = 4

local function show(value, depth)
  local label = getmetatable(value)
  if label == "attribute" then
    value = native.copy_attribute(value)
  elseif type(value) ~= "table" or label == "position" or label == "refusal"
    or (type(label) == "table" and label.__tostring) then
    return depth > 0 and type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  if depth >= depth_max then
    return "{...}"
  end
  local parts = {}
  for key, item in pairs(value) do
    local is_next = key == #parts + 1
    parts[#parts + 1] = (is_next and "" or tostring(key) .. " = ") .. show(item, depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function writer(level)
  return function(...)
    local words = {}
    for index = 1, select("#", ...) do
      words[index] = show((select(index, ...)), 0)
    end
    native.write_line(level, table.concat(words, " "))
  end
end

function native.attribute.__tostring(attribute)
  return show(attribute, 0)
end

function native.attribute.__pairs(attribute)
  return pairs(native.copy_attribute(attribute))
end

---Writes its arguments to the server's log, tables with their contents.
---@type fun(...: any)
print = writer("info")

---The same at each level. `log(...)` is `log.info(...)`.
---@class Log
---@field debug fun(...: any)
---@field info fun(...: any)
---@field warning fun(...: any)
---@field error fun(...: any)
---@overload fun(...: any)
log = { debug = writer("debug"), info = print, warning = writer("warning"), error = writer("error") }
setmetatable(log, {
  __call = function(self, ...)
    self.info(...)
  end,
})
