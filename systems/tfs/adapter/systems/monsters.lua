-- Loads the monsters that are written in Lua, and calls monsters' own scripts and Monster:onSpawn.
local C = require("tfs.constants")
local G = require("tfs.guest")
local creature_events = require("tfs.creature_events")
local events = require("tfs.events")
local kinds = require("tfs.monster_kinds")
local native = require("tfs.native")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")
require("tfs.monsters")

local globals_of_a_script = {
  think = "onThink", appear = "onCreatureAppear", disappear = "onCreatureDisappear", move = "onCreatureMove",
  say = "onCreatureSay",
}

local function load_script(kind, file, script)
  for _, name in pairs(globals_of_a_script) do
    G[name] = nil
  end
  if not native.script_text("monster/scripts/" .. script) then
    native.fault(false, file, 0, ("there is no script monster/scripts/%s."):format(script))
  end
  pack.run_file("monster/scripts/" .. script)
  for occasion, name in pairs(globals_of_a_script) do
    if type(G[name]) == "function" then
      kinds.set_callback(kind, occasion, G[name])
    end
    G[name] = nil
  end
end

pack.at(pack.steps.lists, function()
  for _, name in ipairs(find.prefabs({ tfs_monster = { hidehealth = true } })) do
    kinds.set(kinds.of(name), "hidden_health", true)
  end
  for _, name in ipairs(find.prefabs({ tfs_monster = { is_scripted = true } })) do
    local kind = kinds.of(name)
    local stated = kinds.read(kind, "tfs_monster")
    kinds.set(kind, "tfs_events", stated.events[1] and { names = { unpack(stated.events) } })
    if stated.script ~= "" then
      load_script(kind, stated.file, stated.script)
    end
  end
end)

pack.at(pack.steps.monsters, function()
  pack.run_folder("monster", false)
end)

local is_used = {} -- by occasion

pack.at(pack.steps.prefabs, function()
  local thinking = {}
  for _, event in ipairs(creature_events.all("think")) do
    thinking[event.name] = true
  end
  for _, kind in ipairs(kinds.known()) do
    for occasion in pairs(kind.callbacks) do
      is_used[occasion] = true
    end
    for _, name in ipairs(kind.changed and kinds.read(kind, "tfs_events").names or {}) do
      if thinking[name] then
        kinds.set(kind, "tfs_thinks", true)
      end
    end
  end
end)

local function call(occasion, monster, ...)
  local callback = monster:exists() and kinds.of(monster.prefab).callbacks[occasion]
  return callback and pack.call(callback, things.creature(monster), ...)
end

local sight = 11

local function tell_those_near(occasion, at, object, ...)
  for _, monster in ipairs(find.near(at, sight, { creature = true, tfs_watchful = true })) do
    call(occasion, monster, object, ...)
  end
end

local function on_moved(moved)
  local from, to = moved.from and moved.from.x and moved.from, moved.to and moved.to.x and moved.to
  local object = things.creature(moved.target)
  if from and to and is_used.move then
    tell_those_near("move", to, object, positions.wrap(from), positions.wrap(to))
  elseif (from == nil) ~= (to == nil) then
    tell_those_near(to and "appear" or "disappear", to or from, object)
  end
end

-- While it is still there, so that scripts can ask about it.
local function on_leaving(ending)
  local creature = ending.target
  if creature.position and not creature.character then
    tell_those_near("disappear", creature.position, things.creature(creature))
  end
  return pass
end

local talk_types = { say = C.TALKTYPE_SAY, whisper = C.TALKTYPE_WHISPER, yell = C.TALKTYPE_YELL }

local function on_spoke(line)
  local speaker = line.actor
  if speaker:exists() and speaker.position and talk_types[line.voice] then
    tell_those_near("say", speaker.position, things.creature(speaker), talk_types[line.voice], line.text)
  end
end

local function on_emerge(emerge)
  local monster = emerge.target
  if events.call("Monster", "onSpawn", things.creature(monster), positions.wrap(emerge.position), emerge.is_first,
    false) and monster:exists() then
    return pass
  elseif monster:exists() then
    monster:destroy()
  end
  return nil
end

pack.when_loaded(function()
  kinds.close()
  before("challenge", { tfs_monster = { challengeable = false } }, function()
    refuse()
  end)
  if events.has("Monster", "onSpawn") then
    on("emerge", { creature = { kind = "monster" } }, on_emerge)
  end
  if is_used.think then
    on("think", "tfs_ponders", function(think)
      return call("think", think.actor, 1000) ~= true and think.actor:exists() and pass or nil
    end)
  end
  if is_used.move or is_used.appear or is_used.disappear then
    on("moved", "creature", on_moved)
  end
  if is_used.disappear then
    on("perish", "creature", on_leaving)
    on("vanish", "creature", on_leaving)
  end
  if is_used.say then
    on("spoke", on_spoke)
  end
end)
