function Player:onLook(thing, _, distance)
  self:sendTextMessage(MESSAGE_INFO_DESCR, "You see " .. thing:getDescription(distance))
end

function Player:onMoveItem(item)
  return item:getActionId() == 666 and RETURNVALUE_NOTMOVEABLE or RETURNVALUE_NOERROR
end

-- Storage value 900 multiplies both.
function Player:onGainExperience(_, experience)
  return experience * math.max(self:getStorageValue(900), 1)
end

function Player:onGainSkillTries(_, tries)
  return tries * math.max(self:getStorageValue(900), 1)
end

function Player:onTurn()
  return false
end

function Player:onTradeRequest(partner, item)
  return item:getActionId() ~= 720 or self:tell("Not for", partner:getName())
end

function Player:onTradeAccept(_, given, taken)
  return given:getActionId() ~= 721 and taken:getActionId() ~= 721
end

function Player:onTradeCompleted(partner, _, _, isSuccess)
  self:tell("traded with", partner:getName(), isSuccess)
end

function Player:onLookInTrade(partner, item)
  self:tell(partner:getName(), "shows", item:getName())
end

function Player:onLookInShop(itemType, _, description)
  self:tell("ware", itemType:getId(), description)
end

function Player:onLookInBattleList(creature, distance)
  self:tell("listed", creature:getName(), distance)
end

function Player:onWrapItem(item)
  local id = item:getId()
  item:transform(item:getAttribute("wrapid"))
  item:setAttribute("wrapid", id)
end

-- Storage value 910 is all that it loses.
function Player:onLoseExperience(experience)
  return self:getStorageValue(910) > 0 and self:getStorageValue(910) or experience
end

function Player:onReportBug(message, position, category)
  self:tell(message, position.y, category == BUG_CATEGORY_MAP)
end

function Player:onReportRuleViolation(...)
  self:tell(...)
end
