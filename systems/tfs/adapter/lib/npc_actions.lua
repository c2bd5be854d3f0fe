-- What a script can have an NPC do: selfSay and its like, the methods of Npc, and Game.createNpc.
local C = require("tfs.constants")
local G = require("tfs.guest")
local Game = require("tfs.game")
local creatures = require("tfs.creatures")
local npcs = require("tfs.npcs")
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local speech = require("tfs.speech")
local things = require("tfs.things")
local tiles = require("tfs.tiles")

local integer, clamped = objects.integer, objects.clamped

-- It does not wander meanwhile.
attribute("tfs_follows", { creature = entity }, { saved = false })
-- Comes each second while it has a focus.
event("tfs_attend", nil, { saved = false })

local function facing_towards(from, to)
  local x, y = to.x - from.x, to.y - from.y
  if math.abs(y) < math.abs(x) then
    return x < 0 and "west" or "east"
  end
  return y < 0 and "north" or "south"
end

local function set_focus(npc, value)
  local creature = things.creature_of(value)
  if not creature or not creature.position or not npc.position then
    npc.tfs_focus = nil
    return true
  end
  npc.tfs_focus, npc.facing = { creature = creature }, facing_towards(npc.position, creature.position)
  if not npc:time_left("tfs_attend") then
    npc:schedule(1, "tfs_attend")
  end
  return true
end

local function parameter(npc, key)
  return npcs.type_of(npc).parameters[objects.text(key)]
end

local function player_of(value)
  local creature = things.creature_of(value)
  return creature and creature.character and creature or nil
end

local function move_to(npc, ...)
  local goal, _, within, _, needs_line = ...
  if type(goal) ~= "table" then
    local x, y, z
    x, y, z, _, within, _, needs_line = ...
    goal = { x = x, y = y, z = z }
  end
  local path = ask("find_path", {
    actor = npc, to = positions.read(goal), distance = clamped(within or 1, 0, 100), needs_line = needs_line ~= false,
  })
  return path ~= nil and path.steps ~= nil and (#path.steps == 0 or (try(run, "walk", {
    actor = npc, steps = path.steps,
  })))
end

-- Each gets the NPC whose script is running. Elsewhere they give nil.
for name, act in pairs({
  getNpcCid = things.id,
  getNpcParameter = parameter,
  doNpcSetCreatureFocus = set_focus,
  selfMoveTo = move_to,
  selfSay = function(npc, words, customer)
    local player = customer and player_of(customer)
    speech.say(npc, words, player and C.TALKTYPE_PRIVATE_NP or C.TALKTYPE_SAY, player)
  end,
  selfMove = function(npc, direction)
    try(run, "step", { actor = npc, direction = positions.directions[integer(direction) % 8] })
  end,
  selfTurn = function(npc, direction)
    npc.facing = positions.directions[integer(direction) % 4]
  end,
  selfFollow = function(npc, value)
    local player = player_of(value)
    local is_in_sight = player and player.position and player.position.z == npc.position.z
      and player.position:distance(npc.position) <= 3
    npc.tfs_follows = is_in_sight and { creature = player } or nil
    return not player or is_in_sight == true
  end,
  getDistanceTo = function(npc, uid)
    local thing = objects.entity(uid) or things.with_uid(uid)
    local from, to = npc.position, thing and thing.position
    return from and to and (from.z == to.z and from:distance(to) or -1) or nil
  end,
}) do
  G[name] = function(...)
    local npc = creatures.current_npc
    if npc and npc:exists() then
      return act(npc, ...)
    end
    return nil
  end
end

objects.entity_methods("Npc", {
  getParameter = parameter,
  setFocus = set_focus,
  getSpeechBubble = function(npc) return npc.scripted_talk and npc.scripted_talk.bubble or 0 end,
  setSpeechBubble = function(npc, bubble)
    npc.scripted_talk = { bubble = clamped(bubble, 0, 4) }
  end,
  setMasterPos = function(npc, at, radius)
    npc.home = { position = positions.read(at) }
    if not npcs.type_of(npc).fields.walkradius then
      npc.brain = { roams = clamped(radius or 1, 0, 1000) }
    end
    return true
  end,
})

local function create(name, at, is_forced)
  local npc = spawn({ name, home = { position = at } }, "parked")
  if is_forced and tiles.exists(at) then
    npc:move(at)
  else
    run("appear", { creature = npc, wanted = at })
  end
  return npc
end

function Game.createNpc(name, at, _, is_forced)
  name = "npc " .. objects.text(name)
  if not find.is_prefab(name) then
    return nil
  end
  local done, npc = try(create, name, positions.read(at), is_forced)
  if done and npc.tfs_npc then
    npcs.wake(npc)
  end
  return done and things.creature(npc) or nil
end
