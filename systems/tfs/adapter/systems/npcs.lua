-- Calls the scripts of NPCs: each second while a player is near, and when players come, move and go.
local npcs = require("tfs.npcs")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")
require("tfs.npc_actions")

-- A script may still forbid the logout there.
runs_after("tfs/sessions.lua")

local sight = 11

local function tell_near(at, name, creature, ...)
  for _, npc in ipairs(at and find.near(at, sight, "tfs_npc") or {}) do
    if creature:exists() then
      npcs.tell(npc, name, things.creature(creature), ...)
    end
  end
end

local function keep_up(npc)
  local player = npc.tfs_follows.creature
  local goal = player and player:exists() and player.position
  if not goal or goal.z ~= npc.position.z or goal:distance(npc.position) > sight then
    npc.tfs_follows = nil
    return
  end
  local path = ask("find_path", { actor = npc, to = goal, distance = 1 })
  if path and path.steps and path.steps[1] then
    try(run, "walk", { actor = npc, steps = path.steps })
  end
end

local function think(update)
  local npc = update.target
  npcs.tell(npc, "onThink")
  if npc:exists() and npc.tfs_follows then
    keep_up(npc)
  end
end

-- One that has fallen asleep must still find out that its customer has gone, or is a ghost.
local function attend(timer)
  local npc = timer.target
  if npc.asleep then
    npcs.tell(npc, "onThink")
  end
  if npc:exists() and npc.tfs_focus then
    npc:reschedule(1, "tfs_attend")
  end
end

local function moved(move)
  local creature, from, to = move.target, move.from, move.to
  if not (from and from.x and to and to.x and creature:exists()) then
    return
  elseif creature.tfs_npc then
    npcs.tell(creature, "onCreatureMove", things.creature(creature), positions.wrap(from), positions.wrap(to))
    return
  end
  local hearers = find.near(to, sight, "tfs_npc")
  for _, npc in ipairs(find.near(from, sight, "tfs_npc")) do
    hearers[#hearers + 1] = (npc.position.z ~= to.z or npc.position:distance(to) > sight) and npc or nil
  end
  for _, npc in ipairs(hearers) do
    npcs.tell(npc, "onCreatureMove", things.creature(creature), positions.wrap(from), positions.wrap(to))
  end
end

-- One that a script has led away stays there, as in TFS.
local function prowl(request)
  local npc = request.actor
  local home, at = npc.home and npc.home.position, npc.position
  local is_away = home and at and at:distance(home) > (npc.brain.roams or 0)
  return not (npc.tfs_focus or npc.tfs_follows or npc.route or is_away) and pass or nil
end

pack.when_loaded(function()
  on("update", "tfs_npc", think)
  on("tfs_attend", "tfs_focus", attend)
  on("prowl", "tfs_npc", prowl)
  on("deinit", "tfs_npc", function(gone)
    npcs.forget(gone.target)
  end)
  if npcs.any_defines("onCreatureAppear") then
    on("returned", function(back)
      tell_near(back.target:exists() and back.target.position, "onCreatureAppear", back.target)
    end)
  end
  if npcs.any_defines("onCreatureDisappear") then
    on("log_out", function(request)
      -- One whose connection drops in a fight stays until that is over.
      local stays = request.was_dropped and request.actor.in_fight
      tell_near(not stays and request.actor.position, "onCreatureDisappear", request.actor)
      return pass
    end)
  end
  if npcs.any_defines("onCreatureMove") then
    on("moved", "character", moved)
    on("moved", "tfs_npc", moved)
  end
  if npcs.any_defines("onPlayerCloseChannel") then
    on("npc_channel_closed", function(closed)
      tell_near(closed.actor.position, "onPlayerCloseChannel", closed.actor)
    end)
  end
end)
