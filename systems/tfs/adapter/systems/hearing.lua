-- Hands what players say on the map to the scripts that listen: those of NPCs, and Creature:onHear.
local C = require("tfs.constants")
local events = require("tfs.events")
local native = require("tfs.native")
local npcs = require("tfs.npcs")
local pack = require("tfs.pack")
local speech = require("tfs.speech")
local things = require("tfs.things")

local kinds = {
  say = C.TALKTYPE_SAY, whisper = C.TALKTYPE_WHISPER, yell = C.TALKTYPE_YELL, npc = C.TALKTYPE_PRIVATE_PN,
}

local function tell_npcs(line)
  local player = line.speaker
  if not player:exists() or not player.character then
    return
  end
  local hearers, kind = speech.hearers(line, "tfs_npc"), line.kind
  -- The usual library answers a customer only in the channel for NPCs, which older clients lack.
  if hearers[1] and kind == C.TALKTYPE_SAY and not ask("describe_client", { actor = player }).has_npc_channel then
    kind = C.TALKTYPE_PRIVATE_PN
  end
  for _, npc in ipairs(hearers) do
    if player:exists() then
      npcs.tell(npc, "onCreatureSay", things.creature(player), kind, line.text)
    end
    if kind ~= line.kind and npc:exists() and npc.tfs_focus and player:exists() then
      emit("forgive_line", { actor = player })
    end
  end
end

local is_hearing = false

local function tell_creatures(line)
  if is_hearing or line.kind == C.TALKTYPE_PRIVATE_PN then
    return
  end
  is_hearing = true
  for _, creature in ipairs(speech.hearers(line, "creature")) do
    if creature ~= line.speaker and creature:exists() and line.speaker:exists() then
      events.call("Creature", "onHear", things.creature(creature), things.creature(line.speaker), line.text, line.kind)
    end
  end
  is_hearing = false
end

pack.when_loaded(function()
  if npcs.any_defines("onCreatureSay") then
    table.insert(speech.listeners, tell_npcs)
  end
  if events.has("Creature", "onHear") then
    table.insert(speech.listeners, tell_creatures)
  end
  if not speech.listeners[1] then
    return
  end
  on("spoke", events.has("Creature", "onHear") and {} or native.npc_gate(), function(spoke)
    local speaker = spoke.actor
    is_hearing = false
    if speaker:exists() and speaker.position then
      speech.spread_typed({
        speaker = speaker, text = spoke.text, kind = kinds[spoke.voice], position = speaker.position,
      })
    end
  end)
end)
