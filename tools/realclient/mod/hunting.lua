-- Fighting to the end, looting, runes and shops.

local CHASE = 1
local BACK = { x = 0xFFFF, y = 3, z = 0 }
local offers -- of the shop's window, while it is open: { item, name, weight, price to buy, price to sell }

table.insert(watchers, function()
  local function close() offers = nil end
  connect(_G.g_game, {
    onOpenNpcTrade = function(all) offers = all end,
    onCloseNpcTrade = close,
    onGameEnd = close,
  }, true)
end)

-- The client's own item, which has the subtype that the server gave it.
---@param id integer
---@return userdata
local function offered(id)
  if not waitFor(function() return offers end) then fail('no shop is open') end
  return onMain(function()
    for _, offer in ipairs(offers) do
      if offer[1]:getId() == id then return offer[1] end
    end
  end) or fail('the shop does not list item %d', id)
end

request('buy', function(id, count) g_game.buyItem(offered(id), count or 1, false, false) end)
request('sell', function(id, count) g_game.sellItem(offered(id), count or 1, true) end)
request('useon', function(id, name) g_game.useInventoryItemWith(id, needCreature(name)) end)

request('kill', function(name)
  local prey = needCreature(name)
  local at = prey:getPosition()
  g_game.setChaseMode(CHASE)
  local attacked = g_game.getAttackingCreature()
  if not attacked or attacked:getId() ~= prey:getId() then g_game.attack(prey) end -- a second attack cancels
  eventually(function()
    local now = prey:getPosition()
    at = now or at
    return not now or prey:isRemoved(), ('it still has %d%% of its health'):format(prey:getHealthPercent())
  end)
  marks.corpse = at
end)

request('loot', function(window, id)
  local container = g_game.getContainer(window) or fail('container %d is not open', window)
  for _, item in ipairs(container:getItems()) do
    if item:getId() == id then return g_game.move(item, BACK, item:getCount()) end
  end
  fail('container %d holds only %s', window, showThings(describeAll(container:getItems())))
end)
