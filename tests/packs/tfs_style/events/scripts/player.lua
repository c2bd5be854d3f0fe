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
