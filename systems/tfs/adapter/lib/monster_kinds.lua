-- A type of monster is its prefab. What scripts change as the pack loads is gathered here, and defined at once.
local kinds = {}

-- What only scripts ask of a type. The reader of a monster's XML fills it in, by the names of that file.
attribute("tfs_monster", {
  illusionable = false, isboss = false, challengeable = true, hidehealth = false, manacost = 0,
  is_scripted = false, events = list(text), script = "", file = "",
}, { saved = false })

---@class TfsMonsterKind
---@field prefab string
---@field has table? the prefab's attributes, once they have been read
---@field changed table<string, boolean>? those that are yet to be defined
---@field callbacks table<string, function> by `think`, `appear`, `disappear`, `move` and `say`
---@field loot table[]? as getLoot gives it

---@type table<string, TfsMonsterKind>
local known = {}
local is_open = true
local creature_layer = 4

---What a type has where its prefab has no such attribute.
local usual = {
  armour = { value = 0 }, defence = { value = 0 }, bounty = { experience = 0 }, speed = { base = 0 },
  health = { now = 100, max = 100 }, light = { level = 0, colour = 0 }, skull = { colour = "none" },
  body = { of = "blood" }, tameable = { mana = 0, by_summoning = false, by_convincing = false },
  summoner = { most = 0, calls = {} }, voices = { says = {}, yells = {}, every = 5, chance = 0 },
  loot = { all = {} }, abilities = { all = {} }, immunities = { kinds = {} }, tfs_events = { names = {} },
  tfs_monster = { illusionable = false, isboss = false, challengeable = true, hidehealth = false, manacost = 0 },
  brain = {
    is_hostile = true, distance = 1, flees_at = 0, stillness = 95, retargets_every = 0, retarget_chance = 0,
    pushes_items = false, pushes_creatures = false, crosses = { "fire", "energy", "earth" },
  },
}
local nothing = {}

local function copy_of(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, inner in pairs(value) do
    copy[key] = copy_of(inner)
  end
  return copy
end

---@param name string of a prefab that exists
---@return TfsMonsterKind
function kinds.of(name)
  known[name] = known[name] or { prefab = name, callbacks = {} }
  return known[name]
end

---@param kind TfsMonsterKind
---@return table attributes
function kinds.has(kind)
  kind.has = kind.has or find.prefab(kind.prefab)
  return kind.has
end

---@param name string as scripts know it
---@return TfsMonsterKind?
function kinds.named(name)
  name = "monster " .. lower_case(name)
  return find.is_prefab(name) and kinds.has(kinds.of(name)).creature and known[name] or nil
end

---@param kind TfsMonsterKind
---@param name string of an attribute
---@return table fields not to be changed
function kinds.read(kind, name)
  return kinds.has(kind)[name] or usual[name] or nothing
end

local function define(kind)
  local has, attributes = kind.has, {}
  if has.voices and #has.voices.says + #has.voices.yells == 0 then
    has.voices = nil
  end
  for name in pairs(kind.changed) do
    attributes[name] = has[name] or false
  end
  kind.has, kind.changed, kind.loot = nil, nil, nil
  define_prefab(kind.prefab, attributes)
end

---@param kind TfsMonsterKind
---@param name string of an attribute
---@param value table|boolean? nil or false removes it
function kinds.set(kind, name, value)
  if not is_open then
    error("a type of monster can be changed only as the scripts load. Change the monster itself.", 0)
  elseif not kind.changed then
    kind.changed = {}
    -- Each has a budget of its own, so that there can be thousands.
    once_loaded(function()
      define(kind)
    end)
  end
  kinds.has(kind)[name], kind.changed[name], kind.loot = value or nil, true, nil
end

---@param kind TfsMonsterKind
---@param name string of an attribute
---@return table fields to change
function kinds.edit(kind, name)
  kinds.set(kind, name, kinds.has(kind)[name] or copy_of(usual[name] or nothing))
  return kind.has[name]
end

---A new type, or the one of that name without its loot, attacks and scripts.
---@param name string
---@return TfsMonsterKind
function kinds.create(name)
  local kind = kinds.named(name)
  if not kind then
    define_prefab("monster " .. lower_case(name))
    kind = kinds.of("monster " .. lower_case(name))
    for attribute_name, value in pairs({
      creature = { kind = "monster" }, layer = { order = creature_layer }, speed = { base = 200 },
      outfit = { look = 0 }, name = { text = name },
      description = { text = "a " .. name }, mention = { text = "a " .. name },
    }) do
      kinds.set(kind, attribute_name, value)
    end
    for _, attribute_name in ipairs({ "brain", "bounty", "health" }) do
      kinds.edit(kind, attribute_name)
    end
  end
  for attribute_name in ("loot melee abilities tfs_events tfs_thinks tfs_ponders tfs_watchful"):gmatch("%S+") do
    kinds.set(kind, attribute_name, nil)
  end
  kind.callbacks = {}
  return kind
end

---@return TfsMonsterKind[] kinds those that scripts have asked for so far
function kinds.known()
  local all = {}
  for _, kind in pairs(known) do
    all[#all + 1] = kind
  end
  return all
end

---Ends the time in which types can be changed.
function kinds.close()
  is_open = false
end

-- On a type whose script has an onThink, and on one whose script hears of the creatures around it.
attribute("tfs_ponders", nil, { saved = false })
attribute("tfs_watchful", nil, { saved = false })

---@param kind TfsMonsterKind
---@param occasion "think"|"appear"|"disappear"|"move"|"say"
---@param callback function
function kinds.set_callback(kind, occasion, callback)
  kinds.set(kind, occasion == "think" and "tfs_ponders" or "tfs_watchful", true)
  kind.callbacks[occasion] = callback
end

return kinds
