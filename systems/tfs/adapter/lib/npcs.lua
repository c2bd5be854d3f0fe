-- The scripts of NPCs. Each runs once for each NPC, when that is first needed, and again after a reload.
local G = require("tfs.guest")
local creatures = require("tfs.creatures")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

local npcs = {}

-- One whose script runs.
attribute("tfs_npc")
-- Whom it attends to. It does not wander meanwhile.
attribute("tfs_focus", { creature = entity }, { saved = false })

---@class TfsNpcType
---@field fields table<string, string> of its file's root
---@field parameters table<string, string>
---@field chunk function? its script

---@type table<string, TfsNpcType>
local types = {}
local callback_names = {
  "onCreatureSay", "onCreatureAppear", "onCreatureDisappear", "onCreatureMove", "onPlayerCloseChannel",
  "onPlayerEndTrade", "onThink",
}
local chunks, defined = {}, {}

local function compile(root, path)
  local source = native.script_text(path)
  if not source then
    pack.warn(root, root, ("there is no script %s, so this NPC says nothing."):format(path))
    return false
  end
  local chunk = pack.load_file(path)
  if not chunk then
    return false
  end
  -- Which callbacks it has shows only once it runs. One that runs other files may have any.
  for _, callback in ipairs(callback_names) do
    defined[callback] = defined[callback] or source:find(callback, 1, true) or source:find("dofile", 1, true)
  end
  return chunk
end

local function read_type(name, root)
  local kind = { fields = root.fields, parameters = {} }
  for _, holder in ipairs(root.children) do
    for _, parameter in ipairs(holder.tag == "parameters" and holder.children or {}) do
      kind.parameters[parameter.fields.key or ""] = parameter.fields.value or ""
    end
  end
  types[name] = kind
  local path = root.fields.script and "npc/scripts/" .. root.fields.script
  if path and chunks[path] == nil then
    chunks[path] = compile(root, path)
  end
  kind.chunk = path and chunks[path] or nil
  if kind.chunk then
    define_prefab(name, {
      conversation = false, shop = false, ferry = false, tfs_npc = true,
      scripted_talk = { bubble = objects.clamped(root.fields.speechbubble, 0, 4) },
    })
  end
end

pack.at(pack.steps.prefabs, function()
  pack.run_file("npc/lib/npc.lua")
  for _, name in ipairs(find.prefabs({ creature = { kind = "npc" } })) do
    local root = name:find("^npc ") and native.xml(("npc/%s.xml"):format(name:sub(5)), "npc")
    if root then
      read_type(name, root)
    end
  end
end)

---@param npc Entity
---@return TfsNpcType
function npcs.type_of(npc)
  return types[npc.prefab] or { fields = {}, parameters = {} }
end

---@param callback string as "onThink"
---@return boolean
function npcs.any_defines(callback)
  return defined[callback] and true or false
end

local function restore(previous, ...)
  creatures.current_npc = previous
  return ...
end

---Calls a function of the pack's, for which `Npc()` is that NPC.
---@param npc Entity
---@param callback function
---@return boolean done
---@return any ... its results
function npcs.try(npc, callback, ...)
  local previous = creatures.current_npc
  creatures.current_npc = npc
  return restore(previous, pack.try(callback, pack.convert("npc", ...)))
end

local minds = {}

local function take_callbacks()
  local taken = {}
  for _, name in ipairs(callback_names) do
    taken[name], G[name] = type(G[name]) == "function" and G[name] or nil, nil
  end
  return taken
end

---Runs its script, unless that has been done.
---@param npc Entity
---@return table<string, function> callbacks
function npcs.wake(npc)
  if not minds[npc] then
    -- After a reload, its script knows no customer.
    minds[npc], npc.tfs_focus = {}, nil
    local chunk = npcs.type_of(npc).chunk
    take_callbacks()
    local done = chunk and npcs.try(npc, chunk)
    local callbacks = take_callbacks()
    minds[npc] = done and callbacks or {}
    npcs.tell(npc, "onCreatureAppear", things.creature(npc))
  end
  return minds[npc]
end

---Calls one of its callbacks, if it has that.
---@param npc Entity
---@param name string
function npcs.tell(npc, name, ...)
  local callback = npc:exists() and npcs.wake(npc)[name]
  if callback then
    npcs.try(npc, callback, ...)
  end
end

---@param npc Entity one that is gone
function npcs.forget(npc)
  minds[npc] = nil
end

return npcs
