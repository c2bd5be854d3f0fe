local function fill(container, entries)
  for _, entry in ipairs(entries) do
    local item = container:addItem(entry.itemId, entry.maxCount)
    if entry.actionId ~= -1 then
      item:setActionId(entry.actionId)
    end
    fill(item, entry.childLoot)
    entry.maxCount = 99
  end
end

function Monster:onDropLoot(corpse)
  fill(corpse, self:getType():getLoot())
  local owner = Player(corpse:getCorpseOwner())
  if owner then
    assert(owner:getStorageValue(911) ~= 1, "no spoils today")
    owner:tell("Spoils of", self:getType():nameDescription(), corpse:getItemHoldingCount(), owner:getExperience())
  end
end

-- None comes onto a plate.
function Monster:onSpawn(position, is_first, is_artificial)
  if not is_first and not is_artificial then
    self:setMaxHealth(77)
  end
  return Tile(position):getGround():getId() ~= 103
end
