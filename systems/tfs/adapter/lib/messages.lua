-- What scripts show to players: messages, and the speech of creatures.
local C = require("tfs.constants")
local objects = require("tfs.objects")
require("tfs.creatures")

local kinds = {
  [C.MESSAGE_STATUS_CONSOLE_RED] = "warning",
  [C.MESSAGE_STATUS_WARNING] = "warning",
  [C.MESSAGE_STATUS_DEFAULT] = "greeting",
  [C.MESSAGE_EVENT_ADVANCE] = "event",
  [C.MESSAGE_STATUS_SMALL] = "failure",
  [C.MESSAGE_INFO_DESCR] = "look",
  [C.MESSAGE_LOOT] = "loot",
}

local voices = {
  [C.TALKTYPE_SAY] = "say",
  [C.TALKTYPE_WHISPER] = "whisper",
  [C.TALKTYPE_YELL] = "yell",
  [C.TALKTYPE_PRIVATE_NP] = "npc",
  [C.TALKTYPE_PRIVATE_PN] = "npc",
}

objects.entity_methods("Player", {
  sendTextMessage = function(player, kind, words)
    send("notice", { target = player, text = objects.text(words), kind = kinds[kind] or "status" })
    return true
  end,
})

objects.entity_methods("Creature", {
  say = function(creature, words, kind, _, listener)
    local line = { actor = creature, text = objects.text(words), voice = voices[kind] or "noise" }
    if objects.entity(listener) then
      line.listeners = { objects.entity(listener) }
      send("heard", line)
    else
      run("utter", line)
    end
    return true
  end,
})
