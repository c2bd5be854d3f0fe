local bell = Action()
function bell.onUse(player, item)
  addEvent(function(id, words)
    local hearer = Player(id)
    if hearer then
      hearer:tell(words, item:getId())
    end
  end, 2000, player:getId(), "dong")
  stopEvent(addEvent(player.tell, 1000, player, "never"))
  return true
end
bell:id(115)
bell:register()

local faulty = Action()
function faulty.onUse(player, item)
  player:addItem(111, 5)
  item:remove()
  return player:noSuchMethod()
end
faulty:aid(500)
faulty:register()

local endless = Action()
function endless.onUse(player)
  player:addMoney(10)
  repeat
    pcall(function() end)
  until not player
end
endless:aid(501)
endless:register()

local back = MoveEvent()
function back.onStepIn(creature, _, _, fromPosition)
  creature:teleportTo(fromPosition, true)
  return true
end
back:aid(502)
back:register()

local offering = MoveEvent()
function offering.onAddItem(item, _, position)
  if item.itemid == 2148 then
    return true
  end
  item:remove()
  Game.createItem(2148, 7, position)
  return true
end
offering:type("additem")
offering:tileItem(true)
offering:aid(503)
offering:register()

command("!plums", function(player)
  local piles = player:addItem(111, 130)
  player:tell(#piles, player:getItemCount(111), player:removeItem(111, 200), player:removeItem(111, 120))
end)

command("!money", function(player)
  player:addMoney(10250)
  player:tell(player:removeMoney(20000), player:removeMoney(251), player:getMoney())
end)

command("!engrave", function(player)
  local sabre = Game.createItem("sabre")
  sabre:setAttribute(ITEM_ATTRIBUTE_ATTACK, 20)
  sabre:setAttribute("description", "It is Ann's.")
  sabre:setCustomAttribute("Blessed", true)
  Game.createItem(111)
  player:tell(player:addItemEx(sabre), sabre:getTopParent() == player, type(sabre))
end)

command("!read", function(player)
  local sabre = player:getItemById(112, true)
  player:tell(sabre:getCustomAttribute("blessed"), sabre:hasAttribute("attack"), sabre:getAttribute("armor"))
end)

command("!stale", function(player)
  local plum = player:addItem(111, 1)
  local uid = plum.uid
  player:tell(Item(uid) == plum, plum:remove(), plum:getId(), Item(uid), Player("nobody"), Tile(1, 1, 1))
end)

command("!knight", function(player)
  player:setVocation(Vocation("knight"):getPromotion())
  player:tell(player:getVocation():getId(), player:getVocation():getDemotion():getName(), player:getTown():getName())
end)

command("!learn", function(player, amount)
  player:addExperience(tonumber(amount))
  player:addSkillTries(SKILL_SWORD, 5)
  player:tell(player:getExperience(), player:getSkillTries(SKILL_SWORD))
end)

local secret = TalkAction("/secret")
function secret.onSay(player)
  player:tell("group", player:getGroup():getName(), player:getAccountType())
  return false
end
secret:access(true)
secret:register()
