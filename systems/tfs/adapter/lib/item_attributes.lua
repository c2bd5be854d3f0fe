-- An item's attributes as TFS numbers and names them, and those that scripts make up.
local C = require("tfs.constants")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local script_values = require("tfs.script_values")
local things = require("tfs.things")

local integer, clamped = objects.integer, objects.clamped

local item_attributes = {}

---@class TfsAccess
---@field get fun(item: Entity): any nil unless the item has a value of its own
---@field set fun(item: Entity, value: any) nil removes it
---@field is_text boolean?

local function as_text(value)
  return objects.text(value)
end

local function between(least, most)
  return function(value)
    return clamped(value, least, most)
  end
end

-- One that the item has when it differs from its type in that field.
local function in_field(name, field, read)
  return {
    is_text = read == as_text,
    get = function(item)
      local now, usual = item[name], placing.type_of(item).has[name]
      local value = now and now[field]
      if value == (usual and usual[field]) or (not usual and (value == 0 or value == "")) then
        return nil
      end
      return value
    end,
    set = function(item, value)
      if value ~= nil then
        item[name] = { [field] = read(value) }
      elseif item[name] then
        item:revert(name, placing.type_of(item).has[name] and field or nil)
      end
    end,
  }
end

-- One that no rule reads.
local function kept(name, read)
  return {
    get = function(item)
      return script_values.get(item, "@" .. name)
    end,
    set = function(item, value)
      script_values.set(item, "@" .. name, value ~= nil and (read or integer)(value) or nil)
    end,
  }
end

-- Setting a figure must not make a weapon of what is none.
local function of_gear(attribute_name, field, name, read)
  local real, shown = in_field(attribute_name, field, read), kept(name)
  return {
    get = function(item)
      return (item[attribute_name] and real or shown).get(item)
    end,
    set = function(item, value)
      (item[attribute_name] and real or shown).set(item, value)
    end,
  }
end

local function in_inscription(field, read, none)
  local access = in_field("inscription", field, read)
  function access.set(item, value)
    if value ~= nil then
      item.inscription = { [field] = read(value) }
    elseif item.inscription then
      item.inscription[field] = none
    end
  end
  return access
end

local duration_access = {
  get = function(item)
    local left = item:time_left("decay") or (item.time_kept and item.time_kept.left)
    return left and math.floor(left * 1000 + 0.5)
  end,
  set = function(item, value)
    local seconds = value and math.max(integer(value), 0) / 1000
    item:unschedule("decay")
    -- The clock of a new item starts from what it has kept.
    item.time_kept = seconds and { left = seconds }
    if seconds and item.decays and not item.keeps_time then
      item:schedule(seconds, "decay")
    end
  end,
}

local decay_goal = {
  get = function(item)
    local into = item.decays and item.decays.into
    local id = into and find.prefab(into).item.id or 0
    return item:overrides().decays and id or nil
  end,
  set = function(item, value)
    if value == nil then
      return item:revert("decays")
    elseif not item.decays then
      item.decays = true
    end
    item.decays.into = item_types.of(math.max(integer(value), 0)).prefab
  end,
}

local fluid_access = {
  get = function(item)
    return item.liquid and item_types.fluid_numbers[item.liquid.fluid]
  end,
  set = function(item, value)
    item.liquid = value and (item_types.fluids[integer(value)] or item_types.fluids[integer(value) % 8])
  end,
}

local charges_access = {
  get = function(item)
    return item.charges and item.charges.number
  end,
  set = function(item, value)
    -- Loot lists give charges to piles, which would then never merge.
    if not item.stackable then
      item.charges = value and clamped(value, 0, 65535)
    end
  end,
}

local owner_access = {
  get = function(item)
    local owner = item.corpse_owner
    local player = owner and owner.player
    return player and (player:exists() and things.id(player) or things.last_id(player))
  end,
  set = function(item, value)
    local player = value and things.creature_of(integer(value))
    item.corpse_owner = player and { player = player, ["until"] = now() + settings("corpses").owned_for }
  end,
}

local figure = between(0, 1000000)

---@type table<string, TfsAccess>
local by_name = {
  aid = in_field("action", "id", between(0, 65535)),
  uid = in_field("unique", "id", between(0, 65535)),
  description = in_field("description", "text", as_text),
  text = in_inscription("text", as_text, ""),
  writer = in_inscription("writer", as_text, ""),
  date = in_inscription("written_at", between(0, 2 ^ 32), nil),
  name = in_field("name", "text", as_text),
  article = in_field("name", "article", as_text),
  pluralname = in_field("name", "plural", as_text),
  weight = in_field("weight", "hundredths", between(0, 2000000000)),
  attack = of_gear("weapon", "attack", "attack", figure),
  defense = in_field("defence", "value", figure),
  extradefense = in_field("defence", "modifier", between(-1000, 1000)),
  armor = in_field("armour", "value", figure),
  hitchance = of_gear("weapon", "accuracy", "hitchance", between(-100, 100)),
  shootrange = of_gear("weapon", "range", "shootrange", between(1, 30)),
  duration = duration_access,
  charges = charges_access,
  fluidtype = fluid_access,
  doorid = in_field("house_door", "id", between(0, 255)),
  decayto = decay_goal,
  owner = kept("owner"),
  decaystate = kept("decaystate"),
  corpseowner = owner_access,
  wrapid = kept("wrapid"),
  storeitem = kept("storeitem"),
  attackspeed = kept("attackspeed"),
}
item_attributes.by_name = by_name

local odd_names = { aid = "ACTIONID", uid = "UNIQUEID", attackspeed = "ATTACK_SPEED" }
local by_number, numbers = {}, {}
for name, access in pairs(by_name) do
  numbers[name] = C["ITEM_ATTRIBUTE_" .. (odd_names[name] or name:upper())]
  by_number[numbers[name]] = access
end

---@param name string
---@return integer
function item_attributes.number_of(name)
  return numbers[name] or C.ITEM_ATTRIBUTE_NONE
end

local function access_to(key)
  return by_number[key] or by_name[key]
end

-- A boolean is kept as a text that no script's own would be.
local booleans = { ["@true"] = true, ["@false"] = false }

local function custom_key(key)
  key = objects.text(key):lower()
  return key ~= "" and (key:find("^@") and "@" .. key or key) or nil
end

---The methods of Item for these, which take the entity.
item_attributes.methods = {
  hasAttribute = function(item, key)
    return access_to(key) ~= nil and access_to(key).get(item) ~= nil
  end,
  getAttribute = function(item, key)
    local access = access_to(key)
    return access and (access.get(item) or (access.is_text and "" or 0))
  end,
  setAttribute = function(item, key, value)
    local access = access_to(key)
    if access == by_name.uid then
      error("a unique id cannot be set by a script.", 0)
    elseif access then
      access.set(item, value or (access.is_text and "" or 0))
    end
    return access and true
  end,
  removeAttribute = function(item, key)
    local access = access_to(key)
    if access and access ~= by_name.uid then
      access.set(item, nil)
    end
    return access ~= by_name.uid
  end,
  getCustomAttribute = function(item, key)
    local value = custom_key(key) and script_values.get(item, custom_key(key))
    if booleans[value] ~= nil then
      return booleans[value]
    end
    return value
  end,
  setCustomAttribute = function(item, key, value)
    value = type(value) == "boolean" and "@" .. tostring(value) or value
    if not custom_key(key) or (type(value) ~= "number" and type(value) ~= "string") then
      return nil
    end
    script_values.set(item, custom_key(key), value)
    return true
  end,
  removeCustomAttribute = function(item, key)
    local had = custom_key(key) and script_values.get(item, custom_key(key))
    if had then
      script_values.set(item, custom_key(key), nil)
    end
    return had ~= nil
  end,
}

return item_attributes
