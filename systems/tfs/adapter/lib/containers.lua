-- Container.
local C = require("tfs.constants")
local G = require("tfs.guest")
local item_attributes = require("tfs.item_attributes")
local item_texts = require("tfs.item_texts")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local things = require("tfs.things")
require("tfs.items")

local integer = objects.integer

local function capacity_of(container)
  return container.container and container.container.capacity or 0
end

local function add_item(container, id, count, _, flags)
  local kind = item_types.named(id)
  count = integer(count, 1)
  local item = placing.make(kind, count)
  if not item then
    return nil
  end
  local outcome, placed = placing.put(item, { inside = container }, integer(flags))
  return outcome == C.RETURNVALUE_NOERROR and things.item(placed) or nil
end

objects.entity_methods("Container", {
  getSize = function(container) return #container:contents() end,
  getCapacity = capacity_of,
  getItemHoldingCount = function(container) return #container:all_contents() end,
  getItem = function(container, index) return things.item(container:contents()[integer(index) + 1]) end,
  getCorpseOwner = function(container) return item_attributes.by_name.corpseowner.get(container) or 0 end,
  addItem = add_item,

  getItems = function(container, is_deep)
    return things.all(is_deep and container:all_contents() or container:contents(), things.item)
  end,
  getEmptySlots = function(container, is_deep)
    local free = math.max(capacity_of(container) - #container:contents(), 0)
    for _, inner in ipairs(is_deep and container:all_contents("container") or {}) do
      free = free + math.max(capacity_of(inner) - #inner:contents(), 0)
    end
    return free
  end,
  getItemCountById = function(container, id, subtype)
    return placing.total(placing.matching(container, container.contents, id, subtype))
  end,
  hasItem = function(container, wanted)
    local item = objects.entity(wanted)
    while item and item.holder ~= container do
      item = item.holder
    end
    return item ~= nil
  end,
  addItemEx = function(container, item, _, flags)
    return placing.add_loose(item, function(loose)
      return placing.put(loose, { inside = container }, integer(flags))
    end)
  end,
  getContentDescription = function(container)
    local names = {}
    for _, item in ipairs(container:all_contents()) do
      if not item.container or #item:contents() == 0 then
        names[#names + 1] = item_texts.name(placing.type_of(item), item, placing.subtype(item))
      end
    end
    return #names > 0 and table.concat(names, ", ") or "nothing"
  end,
})

function G.doAddContainerItem(uid, id, count)
  local container, kind = things.with_uid(uid), item_types.named(id)
  if not container or not container.container then
    return false
  end
  local last
  for _, subtype in ipairs(placing.portions(kind, integer(count, 1))) do
    last = add_item(container, id, subtype)
    if not last then
      return false
    end
  end
  return last and last:getUniqueId() or false
end
