-- NetworkMessage: bytes that a script writes and reads. They never reach a client as they are, since it may speak
-- another version: `sendToPlayer` reads them as TFS's 10.98 messages, and sends what they mean.
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local things = require("tfs.things")

local integer = objects.integer

local size_max = 24576

objects.class("NetworkMessage", nil, function()
  return objects.new("NetworkMessage", { bytes = {}, at = 0 })
end)

local function put(message, value, size)
  value = integer(value) % 256 ^ size
  if message.at + size > size_max then
    error(("a NetworkMessage holds at most %d bytes."):format(size_max), 0)
  end
  for index = #message.bytes + 1, message.at do
    message.bytes[index] = 0
  end
  for index = message.at + 1, message.at + size do
    message.bytes[index], value = value % 256, math.floor(value / 256)
  end
  message.at = message.at + size
  return true
end

local function get(message, size)
  if message.at + size > #message.bytes then
    message.is_overrun = true
    return 0
  end
  local value = 0
  for index = message.at + size, message.at + 1, -1 do
    value = value * 256 + message.bytes[index]
  end
  message.at = message.at + size
  return value
end

local methods = {}

for name, size in pairs({ Byte = 1, U16 = 2, U32 = 4, U64 = 8 }) do
  methods["add" .. name] = function(message, value) return put(message, value, size) end
  methods["get" .. name] = function(message) return get(message, size) end
end

function methods.addString(message, words)
  words = objects.text(words)
  put(message, #words, 2)
  for index = 1, #words do
    put(message, words:byte(index), 1)
  end
  return true
end

function methods.getString(message)
  local letters = {}
  for index = 1, get(message, 2) do
    letters[index] = string.char(get(message, 1))
  end
  return message.is_overrun and "" or table.concat(letters)
end

function methods.addPosition(message, value)
  local at = positions.read(value)
  return put(message, at.x, 2) and put(message, at.y, 2) and put(message, at.z, 1)
end

function methods.getPosition(message)
  return positions.new(get(message, 2), get(message, 2), get(message, 1))
end

function methods.addDouble(message, value)
  return put(message, 2, 1) and put(message, (tonumber(value) or 0) * 100 + 2147483647, 4)
end

function methods.addItemId(message, id)
  local kind = item_types.named(id)
  return kind.prefab and put(message, item_types.methods.getClientId(kind), 2) or nil
end

function methods.addItem(message, object)
  local item = objects.entity(object, "Item")
  if not item then
    return nil
  end
  methods.addItemId(message, placing.type_of(item).id)
  put(message, 0xFF, 1)
  return not (item.stackable or item.vessel or item.splash) or put(message, placing.subtype(item), 1)
end

function methods.reset(message)
  message.bytes, message.at, message.is_overrun = {}, 0, false
  return true
end

function methods.seek(message, at)
  at = integer(at)
  local is_inside = at >= 0 and at < size_max
  message.at, message.is_overrun = is_inside and at or message.at, false
  return is_inside
end

function methods.skipBytes(message, count) return methods.seek(message, message.at + integer(count)) end
function methods.tell(message) return message.at end
function methods.len(message) return #message.bytes end
methods.delete = methods.reset

local function read_position(message)
  return positions.read(methods.getPosition(message))
end

-- Each reads one message, and gives how to send it: a function, and its arguments.
local meanings = {
  [0x15] = function(message) return send, "popup", { text = methods.getString(message) } end,
  [0x32] = function(message)
    local opcode = get(message, 1)
    return run, "send_extended_opcode", { opcode = opcode, data = methods.getString(message) }
  end,
  [0x83] = function(message)
    local at = read_position(message)
    return send, "private_effect", { position = at, number = get(message, 1) }
  end,
  [0x85] = function(message)
    local from, to = read_position(message), read_position(message)
    return send, "private_effect", { position = from, to = to, number = get(message, 1) }
  end,
  [0xDC] = function(message) return send, "tutorial_page", { number = get(message, 1) } end,
  [0xDD] = function(message)
    local at, icon = read_position(message), get(message, 1)
    return send, "minimap_mark", { position = at, icon = icon, text = methods.getString(message) }
  end,
}

function methods.sendToPlayer(message, object)
  local player, reading = things.creature_of(object), { bytes = message.bytes, at = 0 }
  while player and reading.at < #reading.bytes do
    local opcode = get(reading, 1)
    if not meanings[opcode] then
      error(("a NetworkMessage with the opcode 0x%02X cannot be sent, since clients of many versions share a world. "
        .. "These can: 0x15, 0x32, 0x83, 0x85, 0xDC and 0xDD."):format(opcode), 0)
    end
    local deliver, name, fields = meanings[opcode](reading)
    if reading.is_overrun then
      error(("this NetworkMessage ends in the middle of its 0x%02X."):format(opcode), 0)
    end
    fields.target = player
    deliver(name, fields)
  end
  return player and true or nil
end

objects.state_methods("NetworkMessage", methods)
