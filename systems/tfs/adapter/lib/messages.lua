-- What scripts show to players: messages, lines in channels and in private, and effects for one player alone.
local C = require("tfs.constants")
local native = require("tfs.native")
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local things = require("tfs.things")
require("tfs.speech")

local integer, clamped, as_text = objects.integer, objects.clamped, objects.text

local messages = {}

local styles = {
  [C.MESSAGE_STATUS_CONSOLE_BLUE] = "blue", [C.MESSAGE_STATUS_CONSOLE_RED] = "red",
  [C.MESSAGE_EVENT_ORANGE] = "orange", [C.MESSAGE_STATUS_CONSOLE_ORANGE] = "loud_orange",
  [C.MESSAGE_STATUS_DEFAULT] = "greeting", [C.MESSAGE_STATUS_WARNING] = "warning",
  [C.MESSAGE_EVENT_ADVANCE] = "event", [C.MESSAGE_STATUS_SMALL] = "failure",
  [C.MESSAGE_INFO_DESCR] = "look", [C.MESSAGE_LOOT] = "loot",
  [C.MESSAGE_DAMAGE_DEALT] = "damage_dealt", [C.MESSAGE_DAMAGE_RECEIVED] = "damage_taken",
  [C.MESSAGE_DAMAGE_OTHERS] = "damage_others", [C.MESSAGE_HEALED] = "heal", [C.MESSAGE_HEALED_OTHERS] = "heal_others",
  [C.MESSAGE_EXPERIENCE] = "experience", [C.MESSAGE_EXPERIENCE_OTHERS] = "experience_others",
  [C.MESSAGE_GUILD] = "guild", [C.MESSAGE_PARTY_MANAGEMENT] = "party_management", [C.MESSAGE_PARTY] = "party",
}

local tones = { [C.TALKTYPE_CHANNEL_O] = "prominent", [C.TALKTYPE_CHANNEL_R1] = "red" }

---@param kind any a TALKTYPE
---@return "plain"|"prominent"|"red"
function messages.tone(kind)
  return tones[kind] or "plain"
end

---@param player Entity
---@param channel integer
---@return boolean
function messages.has_open(player, channel)
  for _, seat in ipairs(player.open_channels and player.open_channels.all or {}) do
    if seat.id == channel then
      return true
    end
  end
  return false
end

local function figure(value, colour)
  return { value = clamped(value, 0, 2 ^ 32 - 1), colour = integer(colour) % 256 }
end

local function send_text(player, kind, words, where, value, colour, second_value, second_colour)
  if not where then
    native.show_text(player, as_text(words), styles[kind] or styles[integer(kind)])
    return true
  end
  local notice = { target = player, text = as_text(words), style = styles[integer(kind)] }
  if type(where) == "number" then
    if not messages.has_open(player, where) then
      return false
    end
    notice.channel = where
  elseif value then
    notice.position, notice.first = positions.read(where), figure(value, colour)
    notice.second = figure(second_value, second_colour)
  end
  send("styled_notice", notice)
  return true
end

local function relay(player, speaker, line)
  line.listeners = { player }
  if speaker then
    line.speaker, line.level = speaker.name.text, speaker.character and speaker.level.number or 0
  end
  send("line_relayed", line)
  return true
end

local function in_channel(words, kind, channel)
  return { text = as_text(words), tone = messages.tone(kind), channel = integer(channel) % 65536 }
end

objects.entity_methods("Player", {
  sendTextMessage = send_text,
  sendChannelMessage = function(player, author, words, kind, channel)
    local line = in_channel(words, kind, channel)
    line.speaker = as_text(author)
    return relay(player, nil, line)
  end,
  channelSay = function(player, speaker, kind, words, channel)
    return relay(player, things.creature_of(speaker), in_channel(words, kind, channel))
  end,
  sendPrivateMessage = function(player, speaker, words, kind)
    return relay(player, objects.entity(speaker, "Creature"), {
      text = as_text(words), voice = kind == C.TALKTYPE_BROADCAST and "broadcast" or "message",
      tone = kind == C.TALKTYPE_PRIVATE_RED_FROM and "red" or "plain",
    })
  end,
})

local Position = objects.classes.Position
local flash_for_all, flight_for_all = Position.sendMagicEffect, Position.sendDistanceEffect

local function show_to(player, from, number, to)
  send("private_effect", { target = player, position = positions.read(from), number = integer(number) % 256, to = to })
  return true
end

function Position:sendMagicEffect(effect, viewer)
  local player = viewer and things.creature_of(viewer)
  return player and show_to(player, self, effect) or flash_for_all(self, effect)
end

function Position:sendDistanceEffect(other, missile, viewer)
  local player = viewer and things.creature_of(viewer)
  return player and show_to(player, self, missile, positions.read(other)) or flight_for_all(self, other, missile)
end

return messages
