-- Playing with another client: meeting points, trade, parties and the lists of a house.

local offers = {} -- 'own' and 'counter' -> the items, while a trade is open
local list -- the window of a house's list that was shown last

table.insert(watchers, function()
  local function close() offers = {} end
  connect(_G.g_game, {
    onOwnTrade = function(_, items) offers.own = items end,
    onCounterTrade = function(_, items) offers.counter = items end,
    onCloseTrade = close,
    onGameEnd = close,
    onEditList = function(window, door) list = { window = window, door = door } end,
  }, true)
end)

---@param word string
function steps.meet(word)
  if job.partner == '' then fail('`meet` needs --partner') end
  assert(io.open(('%s/%s.met'):format(job.out, word), 'w')):close()
  local arrived = ('%s/%s.met'):format(job.partner, word)
  local failed = job.partner .. '/failure.png'
  waitFor(function() return g_platform.fileExists(arrived) or g_platform.fileExists(failed) end, 120000)
  if not g_platform.fileExists(arrived) then fail('the partner never came to %s', word) end
end

request('offer', function(place, name) g_game.requestTrade(thingAt(place, 'getTopMoveThing'), needCreature(name)) end)
request('accept', function()
  if not waitFor(function() return offers.own and offers.counter end) then fail('no trade has two offers') end
  g_game.acceptTrade()
end)
request('invite', function(name) g_game.partyInvite(needCreature(name):getId()) end)
request('enlist', function(name) g_game.partyJoin(needCreature(name):getId()) end)
request('list', function(text)
  if not waitFor(function() return list end) then fail("no house's list is open") end
  g_game.editList(list.window, list.door, (text:gsub('|', '\n')))
  list = nil
end)

---@param name string
---@param shield integer
function steps.expect_shield(name, shield)
  local creature = needCreature(name)
  eventually(function() return creature:getShield() == shield, ('it is %d'):format(creature:getShield()) end)
end
