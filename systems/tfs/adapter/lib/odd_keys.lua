-- `pairs` and `next` for tables with keys such as {1, 50} or positions, which the sandbox has no order for. Here they
-- go by what they and their values hold.
local native = require("tfs.native")

local odd_keys = {}

local depth_max = 3

local function signature(value, depth)
  local kind = type(value)
  local state = kind == "userdata" and native.unbox(value)
  if kind == "number" then
    return ("n%+024.6f"):format(value)
  elseif kind == "string" or kind == "boolean" then
    return kind .. tostring(value)
  elseif state then
    return state.class .. tostring(state.key or state.id or (state.entity and state.entity:exists() and state.entity))
  elseif kind ~= "table" or depth == depth_max then
    return kind
  end
  local parts = {}
  for index, key in ipairs(native.all_keys(value)) do
    parts[index] = signature(key, depth + 1) .. "=" .. signature(rawget(value, key), depth + 1)
  end
  table.sort(parts)
  return "t{" .. table.concat(parts, ",") .. "}"
end

local function keys_in_order(subject)
  local keys, signatures = native.all_keys(subject), {}
  for _, key in ipairs(keys) do
    signatures[key] = signature(key, 0) .. signature(rawget(subject, key), 1)
  end
  table.sort(keys, function(a, b)
    return signatures[a] < signatures[b]
  end)
  return keys
end

---As Lua's.
function odd_keys.pairs(subject)
  if not native.has_odd_keys(subject) then
    return pairs(subject)
  end
  local keys, index = keys_in_order(subject), 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(subject, keys[index]) ~= nil
    return keys[index], keys[index] ~= nil and rawget(subject, keys[index]) or nil
  end, subject, nil
end

---As Lua's.
function odd_keys.next(subject, last)
  local is_odd = type(last) == "table" or type(last) == "userdata" or native.has_odd_keys(last == nil and subject)
  if not is_odd then
    return next(subject, last)
  end
  local keys, is_next = keys_in_order(subject), last == nil
  for _, key in ipairs(keys) do
    if is_next then
      return key, rawget(subject, key)
    end
    is_next = rawequal(key, last)
  end
  return nil
end

return odd_keys
