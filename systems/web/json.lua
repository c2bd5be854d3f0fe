-- JSON to Lua's values, and back.

local depth_max = 100
local exact_max = 2 ^ 53

---Reads and writes JSON.
json = {}

---Stands for null, which a table cannot hold as nil.
---@type table
json.null = setmetatable({}, { __metatable = "null" })

local null = json.null
local list_mark = { __metatable = "list" }

---Marks a table as a list, so that it is written as `[]` when it is empty.
---@param items? any[]
---@return any[]
function json.list(items)
  return setmetatable(items or {}, list_mark)
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

local function quoted(words)
  return '"' .. words:gsub('[%c"\\]', function(byte)
    return escapes[byte] or ("\\u%04x"):format(byte:byte())
  end) .. '"'
end

local function numeral(value)
  if value ~= value or math.abs(value) == math.huge then
    error(("JSON has no number %s."):format(tostring(value)), 0)
  elseif value % 1 == 0 and math.abs(value) <= exact_max then
    return ("%.0f"):format(value)
  end
  local short = ("%.15g"):format(value)
  return tonumber(short) == value and short or ("%.17g"):format(value)
end

local function encode(value, depth)
  local kind, label = type(value), getmetatable(value)
  if value == nil or label == "null" then
    return "null"
  elseif kind == "boolean" then
    return tostring(value)
  elseif kind == "number" then
    return numeral(value)
  elseif kind == "string" then
    return quoted(value)
  elseif kind ~= "table" and label ~= "attribute" then
    error(("JSON cannot hold %s."):format(label == "entity" and "an entity" or "a " .. kind), 0)
  elseif depth >= depth_max then
    error(("a table is nested over %d deep, or holds itself."):format(depth_max), 0)
  end
  local keys, parts = {}, {}
  local length = kind == "table" and #value or 0
  for key in pairs(value) do
    keys[#keys + 1] = key
  end
  local is_list = #keys == length and (length > 0 or label == "list")
  for index = 1, length do
    is_list = is_list and value[index] ~= nil
  end
  for index, key in ipairs(keys) do
    if type(key) ~= "string" and type(key) ~= "number" then
      error(("a key in JSON is a string or a number, not a %s."):format(type(key)), 0)
    end
    parts[index] = is_list and encode(value[index], depth + 1)
      or quoted(tostring(key)) .. ":" .. encode(value[key], depth + 1)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

---A table with the keys 1 to n is written as a list, and any other as an object.
---@param value any
---@return string
function json.encode(value)
  return encode(value, 0)
end

-- Each reader takes the text and a place in it. It gives a value and the place after that, or nil, the place of
-- the fault and what was expected there.

local unescapes = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local literals = { ["true"] = true, ["false"] = false, null = null }

local function utf8_of(code)
  local tail, room = "", 0x40
  if code < 0x80 then
    return string.char(code)
  end
  while code >= room do
    tail = string.char(0x80 + code % 0x40) .. tail
    code, room = math.floor(code / 0x40), room / 2
  end
  return string.char(0x100 - 2 * room + code) .. tail
end

local function read_code(source, at)
  local code = tonumber(source:match("^\\u(%x%x%x%x)", at) or "", 16)
  if not code then
    return nil, at, "an escape"
  elseif code < 0xD800 or code > 0xDFFF then
    return utf8_of(code), at + 6
  end
  local low = code < 0xDC00 and tonumber(source:match("^\\u([dD][c-fC-F]%x%x)", at + 6) or "", 16)
  if low then
    return utf8_of(0x10000 + (code - 0xD800) * 0x400 + low - 0xDC00), at + 12
  end
  return utf8_of(0xFFFD), at + 6
end

local function read_string(source, at)
  local parts = {}
  at = at + 1
  while true do
    local plain = source:match('^[^"\\%z\1-\31]*', at)
    parts[#parts + 1], at = plain, at + #plain
    local stop = source:sub(at, at)
    if stop == '"' then
      return table.concat(parts), at + 1
    elseif stop ~= "\\" then
      return nil, at, "the end of the string"
    end
    local part, past, expected = unescapes[source:sub(at + 1, at + 1)], at + 2, nil
    if not part then
      part, past, expected = read_code(source, at)
    end
    if not part then
      return nil, past, expected
    end
    parts[#parts + 1], at = part, past
  end
end

local function read_word(source, at)
  local word = source:match("^[%w.+-]*", at)
  if literals[word] ~= nil then
    return literals[word], at + #word
  end
  local rest = word:match("^-?0(.*)") or word:match("^-?[1-9]%d*(.*)")
  local value = rest and rest:gsub("^%.%d+", ""):gsub("^[eE][+-]?%d+", "") == "" and tonumber(word)
  if not value or math.abs(value) == math.huge then
    return nil, at, "a value"
  end
  return value, at + #word
end

-- The next character that is no space, and its place.
local function peek(source, at)
  local place, character = source:match("^[ \t\r\n]*()(.?)", at)
  return character, place
end

local read_value

local function read_table(source, at, depth, close)
  local items = close == "]" and json.list() or {}
  local mark, expected
  mark, at = peek(source, at + 1)
  while mark ~= close do
    local key = #items + 1
    if close == "}" then
      mark, at = peek(source, at)
      if mark ~= '"' then
        return nil, at, "a name in quotes"
      end
      key, at, expected = read_string(source, at)
      mark, at = peek(source, at)
      if not key or mark ~= ":" then
        return nil, at, expected or "a colon"
      end
      at = at + 1
    end
    items[key], at, expected = read_value(source, at, depth + 1)
    if expected then
      return nil, at, expected
    end
    mark, at = peek(source, at)
    if mark == "," then
      at = at + 1
    elseif mark ~= close then
      return nil, at, "a comma or " .. close
    end
  end
  return items, at + 1
end

function read_value(source, start, depth)
  local mark, at = peek(source, start)
  if mark == '"' then
    return read_string(source, at)
  elseif mark ~= "[" and mark ~= "{" then
    return read_word(source, at)
  elseif depth >= depth_max then
    return nil, at, ("nesting of at most %d"):format(depth_max)
  end
  return read_table(source, at, depth, mark == "[" and "]" or "}")
end

---Text that is not JSON is no error, since it comes from outside.
---@param source string
---@return any value nil if it is not JSON; null is `json.null`
---@return string? fault
function json.decode(source)
  if type(source) ~= "string" then
    error(("json.decode takes a string, not %s."):format(type(source)), 0)
  end
  local value, at, expected = read_value(source, source:sub(1, 3) == "\239\187\191" and 4 or 1, 0)
  if not expected and peek(source, at) ~= "" then
    expected = "the end"
  end
  if expected then
    return nil, ("expected %s at byte %d"):format(expected, at)
  end
  return value
end
