-- The attribute script_values as a map. Keys that start with @ are the adapter's own.

local script_values = {}

local function index_in(entries, key)
  for index = 1, #entries do
    if entries[index].key == key then
      return index
    end
  end
  return nil
end

---@param thing Entity
---@param key string
---@return number|string?
function script_values.get(thing, key)
  local values = thing.script_values
  if not values then
    return nil
  end
  values = type(values) == "table" and values or snapshot(values)
  local entry = values.numbers[index_in(values.numbers, key)] or values.texts[index_in(values.texts, key)]
  return entry and entry.value
end

---@param thing Entity
---@param key string
---@param value number|string? nil removes it
function script_values.set(thing, key, value)
  local values = thing.script_values and snapshot(thing.script_values) or { numbers = {}, texts = {} }
  for _, entries in ipairs({ values.numbers, values.texts }) do
    local index = index_in(entries, key)
    if index then
      table.remove(entries, index)
    end
  end
  if value ~= nil then
    table.insert(type(value) == "number" and values.numbers or values.texts, { key = key, value = value })
  end
  if #values.numbers + #values.texts > 0 then
    thing.script_values = values
  else
    thing:revert("script_values")
  end
end

return script_values
