-- TFS's numbered outcomes, the words that players know for them, and our refusals as such numbers.
local C = require("tfs.constants")

local return_values = {}

local messages, codes = {}, {}
for name, message in pairs({
  ACTIONNOTPERMITTEDINANOPVPZONE = "This action is not permitted in a non pvp zone.",
  ACTIONNOTPERMITTEDINPROTECTIONZONE = "This action is not permitted in a protection zone.",
  ANOTHERRAIDISALREADYEXECUTING = "Another raid is already executing.",
  BOTHHANDSNEEDTOBEFREE = "Both hands need to be free.",
  CANNOTBEDRESSED = "You cannot dress this object there.",
  CANNOTCONJUREITEMHERE = "You cannot conjure items here.",
  CANNOTPICKUP = "You cannot take this object.",
  CANNOTTHROW = "You cannot throw there.",
  CANNOTUSETHISOBJECT = "You cannot use this object.",
  CANONLYUSEONESHIELD = "You may use only one shield.",
  CANONLYUSEONEWEAPON = "You may only use one weapon.",
  CANONLYUSETHISRUNEONCREATURES = "You can only use it on creatures.",
  CONTAINERNOTENOUGHROOM = "You cannot put more objects in this container.",
  CREATUREDOESNOTEXIST = "Creature does not exist.",
  CREATUREISNOTREACHABLE = "Creature is not reachable.",
  DEPOTISFULL = "You cannot put more items in this depot.",
  DESTINATIONOUTOFREACH = "Destination is out of range.",
  DIRECTPLAYERSHOOT = "You are not allowed to shoot directly on players.",
  DROPTWOHANDEDITEM = "Drop the double-handed object first.",
  FIRSTGODOWNSTAIRS = "First go downstairs.",
  FIRSTGOUPSTAIRS = "First go upstairs.",
  ITEMCANNOTBEMOVEDTHERE = "This item cannot be moved there.",
  NAMEISTOOAMBIGUOUS = "Player name is ambiguous.",
  NOPARTYMEMBERSINRANGE = "No party members in range.",
  NOSUCHRAIDEXISTS = "No such raid exists.",
  NOTENOUGHCAPACITY = "This object is too heavy for you to carry.",
  NOTENOUGHLEVEL = "Your level is too low.",
  NOTENOUGHMAGICLEVEL = "You do not have enough magic level.",
  NOTENOUGHMANA = "You do not have enough mana.",
  NOTENOUGHROOM = "There is not enough room.",
  NOTENOUGHSOUL = "You do not have enough soul.",
  NOTMOVEABLE = "You cannot move this object.",
  NOTPOSSIBLE = "Sorry, not possible.",
  NOTREQUIREDLEVELTOUSERUNE = "You do not have the required magic level to use this rune.",
  PLAYERISNOTINVITED = "You are not invited.",
  PLAYERISNOTREACHABLE = "Player is not reachable.",
  PLAYERISPZLOCKED = "You can not enter a protection zone after attacking another player.",
  PLAYERISPZLOCKEDENTERPVPZONE = "You can not enter a pvp zone after attacking another player.",
  PLAYERISPZLOCKEDLEAVEPVPZONE = "You can not leave a pvp zone after attacking another player.",
  PLAYERWITHTHISNAMEISNOTONLINE = "A player with this name is not online.",
  PUTTHISOBJECTINBOTHHANDS = "Put this object in both hands.",
  PUTTHISOBJECTINYOURHAND = "Put this object in your hand.",
  THEREISNOWAY = "There is no way.",
  THISISIMPOSSIBLE = "This is impossible.",
  THISPLAYERISALREADYTRADING = "This player is already trading.",
  TOOFARAWAY = "You are too far away.",
  TRADEPLAYERALREADYOWNSAHOUSE = "Trade player already owns a house.",
  TRADEPLAYERFARAWAY = "Trade player is too far away.",
  TRADEPLAYERHIGHESTBIDDER = "That player is bidding for a house.",
  TURNSECUREMODETOATTACKUNMARKEDPLAYERS = "Turn secure mode off if you really want to attack unmarked players.",
  YOUAREALREADYTRADING = "You are already trading. Finish this trade first.",
  YOUAREEXHAUSTED = "You are exhausted.",
  YOUARENOTTHEOWNER = "You are not the owner.",
  YOUCANNOTLOGOUTHERE = "You can not logout here.",
  YOUCANNOTTRADETHISHOUSE = "You can not trade this house.",
  YOUCANNOTUSEOBJECTSTHATFAST = "You cannot use objects that fast.",
  YOUCANNOTUSETHISBED = "You can sleep only in a bed of your own house.",
  YOUDONTHAVEREQUIREDPROFESSION = "You don't have the required profession.",
  YOUDONTOWNTHISHOUSE = "You don't own this house.",
  YOUMAYNOTATTACKAPERSONINPROTECTIONZONE = "You may not attack a person in a protection zone.",
  YOUMAYNOTATTACKAPERSONWHILEINPROTECTIONZONE = "You may not attack a person while you are in a protection zone.",
  YOUMAYNOTATTACKTHISCREATURE = "You may not attack this creature.",
  YOUMAYNOTATTACKTHISPLAYER = "You may not attack this person.",
  YOUMAYNOTLOGOUTDURINGAFIGHT = "You may not logout during or immediately after a fight!",
  YOUNEEDAMAGICITEMTOCASTSPELL = "You need a magic item to cast this spell.",
  YOUNEEDAWEAPONTOUSETHISSPELL = "You need to equip a weapon to use this spell.",
  YOUNEEDPREMIUMACCOUNT = "You need a premium account.",
  YOUNEEDTOLEARNTHISSPELL = "You must learn this spell first.",
  YOUNEEDTOSPLITYOURSPEARS = "You need to split your spears first.",
  YOURVOCATIONCANNOTUSETHISSPELL = "You have the wrong vocation to cast this spell.",
}) do
  messages[C["RETURNVALUE_" .. name]], codes[message] = message, C["RETURNVALUE_" .. name]
end
messages[C.RETURNVALUE_NEEDEXCHANGE] = messages[C.RETURNVALUE_NOTENOUGHROOM]
messages[C.RETURNVALUE_YOUCANONLYUSEITONCREATURES] = messages[C.RETURNVALUE_CANONLYUSETHISRUNEONCREATURES]
codes["You cannot wear this object there."] = C.RETURNVALUE_CANNOTBEDRESSED
codes["You may use only one weapon."] = C.RETURNVALUE_CANONLYUSEONEWEAPON
codes["It cannot go inside itself."] = C.RETURNVALUE_THISISIMPOSSIBLE

---@param code integer
---@return string
function return_values.message(code)
  return messages[code] or messages[C.RETURNVALUE_NOTPOSSIBLE]
end

---Of what `try` or `ask` gave.
---@param done any
---@param reason any
---@return integer
function return_values.of(done, reason)
  return done and C.RETURNVALUE_NOERROR or codes[reason] or C.RETURNVALUE_NOTPOSSIBLE
end

return return_values
