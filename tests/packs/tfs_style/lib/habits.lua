-- As a TFS pack's library does, this gives objects their short fields, and lets a callback be assigned.
local short_fields = { itemid = "getId", uid = "getUniqueId", actionid = "getActionId", type = "getSubType" }

for _, name in ipairs({ "Item", "Container", "Teleport" }) do
  rawgetmetatable(name).__index = function(self, key)
    local class = getmetatable(self)
    return short_fields[key] and class[short_fields[key]](self) or class[key]
  end
end

for name in ("Action TalkAction MoveEvent CreatureEvent GlobalEvent Spell Weapon MonsterType"):gmatch("%a+") do
  if rawgetmetatable(name) then
    rawgetmetatable(name).__newindex = function(self, key, callback)
      self[key](self, callback)
    end
  end
end

function Player:tell(...)
  local words = {}
  for index = 1, select("#", ...) do
    words[index] = tostring((select(index, ...)))
  end
  self:sendTextMessage(MESSAGE_STATUS_DEFAULT, table.concat(words, " "))
end

-- A talkaction that is never spoken.
function command(words, body)
  local action = TalkAction(words)
  function action.onSay(player, _, parameter)
    body(player, parameter)
    return false
  end
  action:separator(" ")
  action:register()
end
