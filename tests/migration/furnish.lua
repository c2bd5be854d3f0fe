-- For a real TFS, beside its own scripts. It gives each character things of every kind at its login, and once
-- all have left, saves and prints what only TFS can read: the houses' contents, and which types stack.
-- luacheck: ignore 113
local furnished = 0

local function fill(bag, number)
  bag:addItem(2148, number % 100 + 1)
  bag:addItem(2152, 39)
  bag:addItem(2160, 92)
  bag:addItem(2006, 7)
  bag:addItem(2268, 13)
  bag:addItem(2197, 3)
  bag:addItem(2051, 1):decay()
  local letter = bag:addItem(2597, 1)
  letter:setAttribute(ITEM_ATTRIBUTE_TEXT, "It's a \\ \"t\235st\";\n--")
  local sword = bag:addItem(1987, 1):addItem(2376, 1)
  sword:setActionId(0x5C27)
  sword:setAttribute(ITEM_ATTRIBUTE_NAME, "Biter")
  sword:setAttribute(ITEM_ATTRIBUTE_ATTACK, 77)
  sword:setCustomAttribute("maker", "Ann")
  sword:setCustomAttribute("luck", 0.5)
  sword:setCustomAttribute("bound", true)
end

local function afflict(player)
  player:feed(900)
  local haste = Condition(CONDITION_HASTE)
  haste:setParameter(CONDITION_PARAM_TICKS, 600000)
  haste:setParameter(CONDITION_PARAM_SPEED, 66)
  local poison = Condition(CONDITION_POISON)
  poison:addDamage(200, 4000, -2)
  local disguise = Condition(CONDITION_OUTFIT)
  disguise:setParameter(CONDITION_PARAM_TICKS, 600000)
  disguise:setOutfit({ lookType = 129, lookHead = 11, lookFeet = 44 })
  local boost = Condition(CONDITION_ATTRIBUTES)
  boost:setParameter(CONDITION_PARAM_TICKS, 600000)
  boost:setParameter(CONDITION_PARAM_SKILL_AXE, 9)
  for _, condition in ipairs({ haste, poison, disguise, boost }) do
    player:addCondition(condition)
  end
end

local function move_in(player, house)
  house:setOwnerGuid(player:getGuid())
  house:setAccessList(GUEST_LIST, "Somebody")
  for index, tile in ipairs(house:getTiles()) do
    local shelf = tile:getTopDownItem()
    if shelf and shelf:isContainer() then
      shelf:addItem(2152, 5)
    elseif index % 3 == 0 and not tile:hasFlag(TILESTATE_BLOCKSOLID) then
      fill(Game.createItem(1988, 1, tile:getPosition()), index)
    end
  end
end

local login = CreatureEvent("Furnish")
function login.onLogin(player)
  furnished = furnished + 1
  local backpack = player:getSlotItem(CONST_SLOT_BACKPACK)
  backpack:getItem(0):remove()
  fill(backpack:addItem(1988, 1), furnished)
  fill(player:getDepotChest(1, true):addItem(1988, 1), furnished)
  fill(player:getDepotChest(2, true):addItem(1988, 1), furnished)
  for _, inbox in ipairs({ player:getInbox(), player:getStoreInbox() }) do
    local parcel = Game.createItem(2596, 1)
    fill(parcel, furnished)
    inbox:addItemEx(parcel, INDEX_WHEREEVER, FLAG_NOLIMIT)
  end
  player:addItem(2169, 1, false, 1, CONST_SLOT_RING)
  player:setBankBalance(furnished * 1000000007)
  player:setStorageValue(5000, furnished)
  player:addOutfitAddon(134, 2)
  player:addMount(33)
  player:learnSpell("Light Healing")
  player:addBlessing(2)
  afflict(player)
  move_in(player, Game.getHouses()[furnished])
  return true
end
login:register()

local function print_items(items)
  for _, item in ipairs(items or {}) do
    if item:getType():isMovable() then
      print("in a house", item:getId(), item:getCount())
    end
    print_items(item:isContainer() and item:getItems() or nil)
  end
end

local census = GlobalEvent("Census")
function census.onThink()
  if furnished == 0 or Game.getPlayerCount() > 0 then
    return true
  end
  furnished = 0
  saveServer()
  for _, house in ipairs(Game.getHouses()) do
    for _, tile in ipairs(house:getTiles()) do
      print_items(tile:getItems())
    end
  end
  for id = 100, 65535 do
    if ItemType(id):isStackable() then
      print("stacks", id)
    end
  end
  print("the census is done")
  io.flush()
  return true
end
census:interval(1000)
census:register()
