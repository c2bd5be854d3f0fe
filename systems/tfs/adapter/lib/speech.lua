-- Creature:say, and the way by which what is said on the map reaches scripts that listen.
local C = require("tfs.constants")
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local things = require("tfs.things")
require("tfs.creatures")

local speech = {}

---@class TfsLine
---@field speaker Entity
---@field text string
---@field kind integer a TALKTYPE
---@field position Position
---@field listener Entity? who alone hears it

---Each is called for every line that a player or a script says on the map.
---@type fun(line: TfsLine)[]
speech.listeners = {}

local styles = {
  [C.TALKTYPE_SAY] = "say", [C.TALKTYPE_WHISPER] = "whisper", [C.TALKTYPE_YELL] = "yell",
  [C.TALKTYPE_PRIVATE_NP] = "npc", [C.TALKTYPE_PRIVATE_PN] = "npc", [C.TALKTYPE_MONSTER_YELL] = "loud_noise",
}

---Those with that attribute who hear it, the speaker too.
---@param line TfsLine
---@param attribute_name string
---@return Entity[]
function speech.hearers(line, attribute_name)
  if line.listener then
    return { line.listener[attribute_name] and line.listener or nil }
  end
  local at, is_loud = line.position, line.kind == C.TALKTYPE_YELL or line.kind == C.TALKTYPE_MONSTER_YELL
  local x, y = is_loud and 18 or 8, is_loud and 14 or 6
  return find.within({ math.max(at.x - x, 0), math.max(at.y - y, 0), at.z }, { at.x + x, at.y + y, at.z },
    { "creature", attribute_name })
end

local depth = 0

---Tells the listeners. What they say in turn is heard too, but no more than that, so that there is no echo.
---@param line TfsLine
function speech.spread(line)
  if depth >= 2 then
    return
  end
  depth = depth + 1
  for _, listener in ipairs(speech.listeners) do
    isolated(listener, line)
  end
  depth = depth - 1
end

---For a line that a player has typed.
---@param line TfsLine
function speech.spread_typed(line)
  -- A handler that has run out of its budget leaves it as it was.
  depth = 0
  speech.spread(line)
end

---@param creature Entity
---@param words any
---@param kind integer?
---@param listener Entity?
---@param at Position?
---@param is_discreet boolean?
---@return boolean
function speech.say(creature, words, kind, listener, at, is_discreet)
  words, at = objects.text(words), at or creature.position
  if words == "" or not at then
    return false
  end
  run("caption", {
    actor = creature, text = words, style = styles[kind], position = at, listener = listener, is_discreet = is_discreet,
  })
  if speech.listeners[1] then
    speech.spread({
      speaker = creature, text = words, kind = kind or C.TALKTYPE_MONSTER_SAY, position = at, listener = listener,
    })
  end
  return true
end

objects.entity_methods("Creature", {
  say = function(creature, words, kind, is_ghost, listener, at)
    return speech.say(creature, words, kind, listener and things.creature_of(listener), at and positions.read(at),
      is_ghost == true)
  end,
})

return speech
