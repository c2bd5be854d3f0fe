-- The scenario's verbs. The realclient command has already checked their arguments.

local heard, events = {}, {} -- since the last action

table.insert(watchers, function()
  ---@param text string
  local function hear(text)
    table.insert(heard, text)
    report('heard', text)
  end
  connect(_G.g_game, {
    onTextMessage = function(_, text) hear(text) end,
    onTalk = function(name, _, _, text) hear(name .. ': ' .. text) end,
  }, true)
  for _, name in ipairs(job.events) do
    connect(_G.g_game, name, function() events[name] = true end, true)
  end
end)

---@param place Place
---@return Position
local function positionOf(place)
  if place.slot then return { x = 0xFFFF, y = place.slot, z = 0 } end
  if place.bag then return { x = 0xFFFF, y = 0x40 + place.bag, z = place.index } end
  if place.x then return place end
  local origin = here()
  if place.mark then origin = marks[place.mark] or fail('no mark named %s', place.mark) end
  return { x = origin.x + place.dx, y = origin.y + place.dy, z = origin.z + place.dz }
end

---@param name string
---@return Proxy?
local function creatureNamed(name)
  local nearest, distance
  for _, creature in ipairs(g_map.getSpectators(here(), false)) do
    local at = creature:getPosition()
    local away = math.max(math.abs(at.x - here().x), math.abs(at.y - here().y))
    if creature:getName():lower() == name:lower() and (not nearest or away < distance) then
      nearest, distance = creature, away
    end
  end
  return nearest
end

---@param name string
---@return Proxy
function needCreature(name)
  return waitFor(function() return creatureNamed(name) end) or fail('no %s in view', name)
end

---@param place Place
---@return Proxy[]
local function thingsAt(place)
  if place.slot then return { me():getInventoryItem(place.slot) } end
  if place.bag then
    local container = g_game.getContainer(place.bag)
    return { container and container:getItem(place.index) }
  end
  local tile = g_map.getTile(positionOf(place))
  return tile and tile:getThings() or {}
end

-- The thing a click would pick there: `picker` names the client's own rule for a tile.
---@param place Place
---@param picker string
---@return Proxy
function thingAt(place, picker)
  local first = waitFor(function() return thingsAt(place)[1] end) or fail('nothing at %s', show(positionOf(place)))
  if place.slot or place.bag then return first end
  local tile = g_map.getTile(positionOf(place))
  return tile[picker](tile)
end

---@param name string
---@param perform function
local function action(name, perform)
  steps[name] = function(...)
    heard, events = {}, {}
    perform(...)
  end
end

-- An action with no answer of its own to wait for.
---@param name string
---@param send function
function request(name, send)
  action(name, function(...)
    send(...)
    sleep(job.pace)
  end)
end

action('login', enter)
action('logout', function()
  if not leave(job.patience) then fail('the server did not end the session: %s', table.concat(heard, ' | ')) end
end)
action('relog', function()
  leave()
  sleep(job.pace)
  enter()
end)
action('refused', function(text)
  local words = tryEnter() or fail('the login succeeded')
  if not words:lower():find(text:lower(), 1, true) then fail('refused with other words: %s', words) end
end)
local function seesAnotherPlayer()
  for _, creature in ipairs(g_map.getSpectators(here(), true)) do
    if creature:isPlayer() and not creature:isLocalPlayer() then return true end
  end
  return false
end

local function aroundRelog()
  sleep(job.pace)
  local old = snapshot()
  checkPicture(old)
  local hadCompany = seesAnotherPlayer()
  steps.relog()
  return old, snapshot(), hadCompany or seesAnotherPlayer()
end

action('resync', function(loose)
  local old, fresh, hadCompany = aroundRelog()
  -- Another player may have taken the tile meanwhile.
  if hadCompany and not same(old.position, fresh.position) then old, fresh = aroundRelog() end
  local found, compared = differences(old, fresh, loose)
  if not loose and not same(old.position, fresh.position) then
    table.insert(found, 1, ('the player was at %s, afresh at %s'):format(show(old.position), show(fresh.position)))
  end
  if #found > 0 then
    report('dump', { 'resync-before', old })
    report('dump', { 'resync-after', fresh })
    fail('%d differences: %s', #found, table.concat(found, '; ', 1, math.min(#found, 3)))
  end
  report('note', compared .. ' tiles and slots equal')
end)

action('walk', function(direction, count)
  for _ = 1, count or 1 do
    if not step(direction) then fail('the step from %s was cancelled: %s', show(here()), table.concat(heard, ' | ')) end
  end
end)
action('bump', function(direction)
  if step(direction) then fail('the step was allowed, to %s', show(here())) end
end)
action('goto', function(place)
  local goal = positionOf(place)
  if same(here(), goal) then return end
  local path = g_map.findPath(here(), goal, 10000, 0)
  if #path == 0 then fail('the client knows no way from %s to %s', show(here()), show(goal)) end
  waitFor(function() return me():canWalk(path[1]) end)
  g_game.autoWalk(path)
  while not same(here(), goal) do
    local from = here()
    if not waitFor(function() return not same(here(), from) end) then fail('stopped at %s', show(from)) end
  end
end)
action('turn', function(direction)
  waitFor(function() return me():canWalk(direction) end)
  g_game.turn(direction)
  steps.expect_direction(direction)
end)

request('say', g_game.talk)
request('whisper', function(text) g_game.talkChannel(MessageModes.Whisper, 0, text) end)
request('yell', function(text) g_game.talkChannel(MessageModes.Yell, 0, text) end)
request('npc', function(text) g_game.talkChannel(MessageModes.NpcTo, 0, text) end)
request('tell', function(name, text) g_game.talkPrivate(MessageModes.PrivateTo, name, text) end)
request('join', g_game.joinChannel)
request('channel', function(id, text) g_game.talkChannel(MessageModes.Channel, id, text) end)
request('look', function(place) g_game.look(thingAt(place, 'getTopLookThing')) end)
request('use', function(place) g_game.use(thingAt(place, 'getTopUseThing')) end)
request('usewith', function(place, target)
  g_game.useWith(thingAt(place, 'getTopUseThing'), thingAt(target, 'getTopMultiUseThing'))
end)
request('move', function(from, to, count)
  local thing = thingAt(from, 'getTopMoveThing')
  g_game.move(thing, positionOf(to), count or thing:isItem() and thing:getCount() or 1)
end)
request('open', function(place)
  local id = g_game.open(thingAt(place, 'getTopUseThing'), nil)
  if not waitFor(function() return g_game.getContainer(id) end) then
    fail('no container opened: %s', table.concat(heard, ' | '))
  end
end)
request('close', function(id)
  g_game.close(g_game.getContainer(id) or fail('container %d is not open', id))
  eventually(function() return not g_game.getContainer(id), 'it stayed open' end)
end)
request('attack', function(name) g_game.attack(needCreature(name)) end)
request('follow', function(name) g_game.follow(needCreature(name)) end)
request('stop', g_game.cancelAttackAndFollow)

---@param code string
---@return function
local function compile(code)
  return setfenv(assert(loadstring(code, 'scenario')), _G)
end
request('lua', function(code) onMain(compile(code)) end)

---@param seconds number
function steps.wait(seconds) sleep(math.floor(seconds * 1000)) end
---@param seconds number
function steps.patience(seconds) job.patience = seconds * 1000 end
---@param name string
---@param place Place?
function steps.mark(name, place) marks[name] = place and positionOf(place) or here() end
---@param name string
function steps.dump(name) report('dump', { name, snapshot() }) end

---@param name string
function steps.screenshot(name)
  sleep(600) -- a few frames
  report('screenshot', name)
  local taken = job.out .. '/' .. name .. '.png'
  if not waitFor(function() return g_platform.fileExists(taken) end, 30000) then fail('no screenshot was written') end
end

---@param things Described[]
---@param item integer
---@param count integer?
---@return boolean
local function holds(things, item, count)
  for _, thing in ipairs(things) do
    if thing.item == item and (not count or count == (thing.count or thing.subtype or 1)) then return true end
  end
  return false
end

---@param place Place
function steps.expect_position(place)
  local goal = positionOf(place)
  eventually(function() return same(here(), goal), ('the player is at %s, not %s'):format(show(here()), show(goal)) end)
end

---@param direction integer
function steps.expect_direction(direction)
  eventually(function()
    local facing = me():getDirection()
    return facing == direction, 'the player faces ' .. (({ 'north', 'east', 'south', 'west' })[facing + 1] or facing)
  end)
end

---@param place Place
---@param item integer
---@param count integer?
function steps.expect_tile(place, item, count)
  eventually(function()
    local things = describeAll(thingsAt(place))
    return holds(things, item, count), 'found ' .. showThings(things)
  end)
end
steps.expect_inventory = steps.expect_tile

---@param place Place
---@param item integer?
function steps.expect_no(place, item)
  eventually(function()
    local things = describeAll(thingsAt(place))
    return not item and #things == 0 or item and not holds(things, item), 'found ' .. showThings(things)
  end)
end

---@param id integer
---@param item integer?
---@param count integer?
function steps.expect_container(id, item, count)
  eventually(function()
    local container = g_game.getContainer(id)
    if not container then return false, 'it is not open' end
    local things = describeAll(container:getItems())
    return not item or holds(things, item, count), 'found ' .. showThings(things)
  end)
end

---@param text string
function steps.expect_message(text)
  eventually(function()
    for _, line in ipairs(heard) do
      if line:lower():find(text:lower(), 1, true) then return true end
    end
    return false, #heard == 0 and 'heard nothing' or 'heard only: ' .. table.concat(heard, ' | ')
  end)
end

---@param name string
---@param place Place?
function steps.expect_creature(name, place)
  eventually(function()
    local creature = creatureNamed(name)
    if not creature then return false, 'not in view' end
    return not place or same(creature:getPosition(), positionOf(place)), 'it is at ' .. show(creature:getPosition())
  end)
end

---@param name string
function steps.expect_gone(name)
  eventually(function() return not creatureNamed(name), 'still in view' end)
end

for stat, getter in pairs({ health = 'getHealth', mana = 'getMana', level = 'getLevel' }) do
  steps['expect_' .. stat] = function(range)
    eventually(function()
      local value = me()[getter](me())
      return value >= range[1] and value <= range[2], 'it is ' .. value
    end)
  end
end

---@param name string
function steps.expect_event(name)
  eventually(function() return events[name], 'the client never raised it' end)
end

---@param code string
function steps.expect_lua(code)
  local check = compile('return ' .. code)
  eventually(function() return onMain(check), 'it is not true' end)
end

---@param name string
---@param world string
function steps.expect_listed(name, world)
  local found = listedWorld(name)
  if found ~= world then fail('the list has it %s', found and 'on ' .. found or 'nowhere') end
end

function steps.expect_disconnect()
  eventually(function() return not g_game.isOnline(), 'still in the game' end)
end
steps.may_disconnect = allowDisconnect

-- Needs no server: every sprite id exists, and the client read the flags that items.otb states.
function steps.check_assets()
  local counts = {}
  for category = 0, 3 do
    local kinds = g_things.getThingTypes(category)
    counts[#counts + 1] = #kinds - 1
    for _, kind in ipairs(kinds) do
      for _, sprite in ipairs(kind:getSprites()) do
        if sprite > g_sprites.getSpritesCount() then
          fail('thing %d of category %d names sprite %d of %d',
               kind:getId(), category, sprite, g_sprites.getSpritesCount())
        end
      end
    end
  end
  for _, expected in ipairs(job.flags) do
    local kind = g_things.getThingType(expected[1], ThingCategoryItem)
    local found = (kind:isStackable() and 's' or '') .. (kind:isFluidContainer() and 'f' or '') ..
                  (kind:isSplash() and 'p' or '') .. (kind:getAnimationPhases() > 1 and 'a' or '') ..
                  (kind:isGround() and 'g' or '') .. (kind:isGroundBorder() and '1' or '') ..
                  (kind:isOnBottom() and '2' or '') .. (kind:isOnTop() and '3' or '') ..
                  (kind:isContainer() and 'c' or '') .. (kind:isNotWalkable() and 'b' or '')
    if found ~= expected[2] then
      fail('item %d has flags "%s", items.otb says "%s"', expected[1], found, expected[2])
    end
  end
  report('note', ('last ids: item %d, outfit %d, effect %d, missile %d; '):format(unpack(counts)) ..
                 ('%d sprites; %d items agree with items.otb'):format(g_sprites.getSpritesCount(), #job.flags))
end
