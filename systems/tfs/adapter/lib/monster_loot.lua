-- Loot, and a type of monster's list of it.
local item_types = require("tfs.item_types")
local kinds = require("tfs.monster_kinds")
local objects = require("tfs.objects")
local placing = require("tfs.placing")

local integer, clamped = objects.integer, objects.clamped

local monster_loot = {}

local certain = 100000

objects.class("Loot", nil, function()
  return objects.new("Loot", { chance = 0, count_max = 1, contents = {} })
end)

---@return table? entry as in the attribute `loot`
local function entry_of(loot)
  local kind = loot.kind
  if not kind or not kind.prefab then
    return nil
  end
  local what = loot.subtype and not kind.has.stackable and placing.attributes_for(kind, loot.subtype) or {}
  what.prefab = kind.prefab
  what.liquid, what.charges = what.liquid and { fluid = what.liquid }, what.charges and { number = what.charges }
  what.action = loot.action and loot.action > 0 and { id = loot.action } or nil
  what.inscription = loot.text and { text = loot.text }
  return { what = what, chance = loot.chance, count_max = loot.count_max, contents = { unpack(loot.contents) } }
end

local function setter(field, read, ...)
  local least, most = ...
  return function(loot, value)
    loot[field] = read(value, least, most)
    return true
  end
end

objects.state_methods("Loot", {
  setChance = setter("chance", clamped, 0, certain),
  setMaxCount = setter("count_max", clamped, 1, 10000),
  setSubType = setter("subtype", integer),
  setActionId = setter("action", clamped, 0, 65535),
  setDescription = setter("text", objects.text),
  setId = function(loot, id)
    loot.kind = item_types.named(id)
    return loot.kind.prefab ~= nil
  end,
  addChildLoot = function(loot, child)
    child = objects.state(child, "Loot")
    loot.contents[#loot.contents + 1] = child and entry_of(child)
    return child and true
  end,
  delete = function(loot)
    loot.kind = nil
  end,
})

local function blocks_of(entries)
  local blocks = {}
  for _, entry in ipairs(entries) do
    local what = entry.what
    local item = item_types.of(tonumber(what.prefab:match("^item (%d+)$")) or 0)
    local charges = what.charges or item.has.charges
    blocks[#blocks + 1] = item.prefab and {
      itemId = item.id, chance = entry.chance, maxCount = entry.count_max, childLoot = blocks_of(entry.contents),
      subType = what.liquid and item_types.fluid_numbers[what.liquid.fluid] or charges and charges.number or -1,
      actionId = what.action and what.action.id or -1, text = what.inscription and what.inscription.text or "",
    }
  end
  return blocks
end

-- Scripts raise a chance by writing into what they get.
local function copy_of(blocks)
  local copy = {}
  for index = 1, #blocks do
    local block = blocks[index]
    copy[index] = {
      itemId = block.itemId, chance = block.chance, maxCount = block.maxCount, subType = block.subType,
      actionId = block.actionId, text = block.text, childLoot = copy_of(block.childLoot),
    }
  end
  return copy
end

---The methods of MonsterType for it.
monster_loot.methods = {
  getLoot = function(kind)
    kind.loot = kind.loot or blocks_of(kinds.read(kind, "loot").all)
    return copy_of(kind.loot)
  end,
  addLoot = function(kind, loot)
    loot = objects.state(loot, "Loot")
    local all = kinds.edit(kind, "loot").all
    all[#all + 1] = loot and entry_of(loot)
    return loot and true
  end,
}

return monster_loot
