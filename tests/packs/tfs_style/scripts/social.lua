command("!styles", function(player)
  for _, kind in ipairs({
    MESSAGE_STATUS_CONSOLE_BLUE, MESSAGE_STATUS_CONSOLE_RED, MESSAGE_EVENT_ORANGE, MESSAGE_STATUS_CONSOLE_ORANGE,
    MESSAGE_LOOT, MESSAGE_EVENT_DEFAULT,
  }) do
    player:sendTextMessage(kind, "style " .. kind)
  end
  player:sendTextMessage(MESSAGE_EXPERIENCE, "figures", player:getPosition(), 12, TEXTCOLOR_WHITE_EXP)
  player:popupFYI("A box.")
  player:addMapMark(player:getPosition(), MAPMARK_STAR, "Here")
  player:sendTutorial(2)
  player:tell(player:sendTextMessage(MESSAGE_GUILD, "closed", 3), player:getClient().version >= 740)
end)

command("!aside", function(player, name)
  player:say("Psst.", TALKTYPE_MONSTER_YELL, false, Player(name), player:getPosition())
  player:getPosition():sendMagicEffect(CONST_ME_MAGIC_BLUE, Player(name))
  Player(name):sendPrivateMessage(player, "In private.")
end)

command("!utter", function(player, words)
  player:say(words, TALKTYPE_SAY)
end)

command("!square", function(player)
  player:sendChannelMessage("Crier", "Hear ye.", TALKTYPE_CHANNEL_O, 3)
  player:channelSay(player, TALKTYPE_CHANNEL_Y, "To myself.", 3)
  player:openChannel(20)
end)

command("!hire", function(player, name)
  local npc = Game.createNpc(name, player:getPosition() + Position(0, -1, 0))
  player:tell(npc and npc:getParameter("message_greet"), npc and npc:getSpeechBubble())
end)

command("!bytes", function(player, opcode)
  local message = NetworkMessage()
  message:addByte(tonumber(opcode))
  message:addPosition(player:getPosition())
  message:addByte(CONST_ME_POFF)
  message:sendToPlayer(player)
  message:addU32(70000)
  message:addString("end")
  message:seek(1)
  player:tell(message:getPosition().x, message:getByte(), message:getU32(), message:getString(), message:len())
end)

command("!scroll", function(player)
  player:registerEvent("Scribe")
  player:showTextDialog(115, "Read this.")
end)

local form = Action()
function form.onUse(player)
  return player:showTextDialog("spade", "Sign here.", true, 20)
end
form:aid(730)
form:register()

local scribe = CreatureEvent("Scribe")
function scribe.onTextEdit(player, item, words)
  player:tell("wrote", words, "on", item:getId())
  return words ~= "rude"
end
scribe:register()

command("!ask", function(player)
  local window = ModalWindow(77, "Fruit", "Which one?")
  window:addButton(10, "Take")
  window:addButton(20, "Leave")
  window:addChoice(5, "Plum")
  window:addChoice(6, "Pear")
  window:setDefaultEscapeButton(20)
  player:registerEvent("Answers")
  window:sendToPlayer(player)
end)

local answers = CreatureEvent("Answers")
function answers.onModalWindow(player, ...)
  player:tell("answer", ...)
end
answers:register()

command("!enlist", function(player, name)
  local party = player:getParty() or Party(player)
  player:tell(party:addMember(Player(name)), party:getMemberCount(), party == player:getParty())
end)

command("!handover", function(player, name)
  local party = player:getParty()
  player:tell(party:setLeader(Player(name)), party:getLeader():getName(), party:getMembers()[1]:getName())
end)

command("!disband", function(player)
  local party = player:getParty()
  player:tell(party:disband(), party:getLeader(), player:getParty())
end)

command("!recruit", function(player, name)
  local guild, recruit = Guild(player:getGuild():getId()), Player(name)
  guild:setMotd("Be kind.")
  player:tell(recruit:setGuild(guild), recruit:setGuildLevel(2), recruit:setGuildLevel(3), player:setGuild(nil))
  recruit:setGuildNick("the New")
  player:tell(guild:addRank(9, "Page", 1), guild:getRankById(9).name, #guild:getMembersOnline(), guild:getMotd())
  sendGuildChannelMessage(guild:getId(), TALKTYPE_CHANNEL_O, "A recruit!")
end)

command("!deed", function(player, number)
  player:tell(House(1):setOwnerGuid(tonumber(number) or player:getGuid()))
end)

command("!survey", function(player)
  local house = Game.getHouses()[1]
  player:tell(house:getName(), house:getTown():getName(), house:getTileCount(), house:getDoorCount(),
    #house:getItems(), house == player:getHouse(), house == player:getTile():getHouse(),
    house:getAccessList(GUEST_LIST), house:getAccessList(9), House(2))
end)

command("!invite", function(player)
  local house = player:getTile():getHouse()
  if house:canEditAccessList(GUEST_LIST, player) then
    player:setEditHouse(house, GUEST_LIST)
    return player:sendHouseWindow(house, GUEST_LIST)
  end
  player:tell("Not yours.")
end)

command("!kick", function(player, name)
  player:tell(House(1):kickPlayer(player, Player(name)))
end)

command("!pack", function(player)
  player:getItemById(115, true):setAttribute("wrapid", 110)
end)
