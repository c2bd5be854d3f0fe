-- Assets, logging in and out, and the record of what the server sent.
-- Every byte is written and parsed by OTClient's own code; this only calls it.

---@alias LoginAnswer { characters: table[]?, sessionKey: string?, refusal: string?, fault: string? }

local leaving, entered, refusal = false, false, nil
local listed = {}

function loadAssets()
  g_game.setClientVersion(job.version)
  if not modules.game_things.isLoaded() then fail('the client could not load Tibia.dat and Tibia.spr') end
  if job.rsa then g_game.setRsa(job.rsa) end
  g_game.chooseRsa(job.host)
  if job.os then g_game.setCustomOs(job.os) end
  G.host, G.port = job.host, job.port -- as its login window would; the minimap reads them
end

---@return LoginAnswer
local function callLoginServer()
  local answer, login = {}, ProtocolLogin.create()
  g_game.setProtocolVersion(g_game.getClientProtocolVersion(job.version))
  ---@param message string
  function login:onLoginError(message) answer.refusal = message end
  ---@param message string
  function login:onError(message) answer.fault = 'login server: ' .. message end
  function login:onUpdateNeeded() answer.refusal = 'update needed' end
  ---@param key string
  function login:onSessionKey(key) answer.sessionKey = key end
  ---@param characters table[]
  function login:onCharacterList(characters) answer.characters = characters end
  ---@param opcode integer
  function login:onOpcode(opcode) abort('login server: unhandled opcode ' .. opcode) end
  ---@param motd string
  function login:onMotd(motd)
    if not motd:match('^%d+\n') then abort('login server: the message of the day lacks its "number\\n" prefix') end
  end
  login:login(job.host, job.port, job.account, job.password, '', false)
  return answer
end

-- Servers throttle an address that connects in bursts (TFS: less than 500 ms apart).
local lastConnection = -math.huge
local function pauseBeforeConnecting()
  sleep(math.max(0, lastConnection + 700 - g_clock.millis()))
  lastConnection = g_clock.millis()
end

---@return LoginAnswer
local function askLoginServer()
  pauseBeforeConnecting()
  local answer = onMain(callLoginServer)
  if not waitFor(function() return answer.characters or answer.refusal or answer.fault end, 3 * job.patience) then
    fail('login server: no character list and no refusal')
  end
  if answer.fault then fail('%s', answer.fault) end
  return answer
end

---@param characters table[]
---@return table
local function findCharacter(characters)
  local names = {}
  for i, character in ipairs(characters) do
    if character.name == job.character or not job.character then return character end
    names[i] = character.name
  end
  fail('login server: the character is not in the list [%s]', table.concat(names, ', '))
end

-- Returns the server's words if it refuses, and nothing once the character is in the game.
---@return string?
function tryEnter()
  local answer = askLoginServer()
  if answer.refusal then return answer.refusal end
  listed = answer.characters or {}
  local character = findCharacter(answer.characters)
  if not table.contains(job.gameHosts, character.worldIp) then
    fail('login server: sends the client to %s, not to %s (see --game-host)', character.worldIp, job.host)
  end
  if g_game.getFeature(GameSessionKey) and not answer.sessionKey then fail('login server: no session key') end
  pauseBeforeConnecting()
  leaving, entered, refusal = false, false, nil
  g_map.clean()
  g_game.loginWorld(job.account, job.password, character.worldName, character.worldIp, character.worldPort,
                    character.name, '', answer.sessionKey or '')
  waitFor(function() return entered or refusal or not g_game.getProtocolGame() end, 3 * job.patience)
  if refusal then
    g_game.cancelLogin()
    return refusal
  elseif not (entered and g_game.isOnline()) then
    fail('game server at port %d: %s', character.worldPort,
         g_game.getProtocolGame() and 'no map, or no "enter game"' or 'closed the connection without a reason')
  end
  onMain(EnterGame.hide)
  sleep(300) -- inventory, stats and greetings follow the map
end

-- By the last character list.
---@param name string
---@return string?
function listedWorld(name)
  for _, character in ipairs(listed) do
    if character.name == name then return character.worldName end
  end
end

function enter()
  local words = tryEnter()
  if words then fail('login refused: %s', words) end
end

-- Asks to log out; if the server says no (a fight, say), hangs up. Returns whether it agreed.
---@param milliseconds number?
---@return boolean?
function leave(milliseconds)
  leaving = true
  g_game.safeLogout()
  local agreed = waitFor(function() return not g_game.isOnline() end, milliseconds or 1500)
  if not agreed then g_game.forceLogout() end
  return agreed
end

function allowDisconnect()
  leaving = true
end

---@param bytes string
---@return string
local function hex(bytes)
  return (bytes:gsub('.', function(c) return ('%02x'):format(c:byte()) end))
end

table.insert(watchers, function()
  ---@param words string
  local function refuse(words) refusal = words end
  connect(_G.g_game, {
    onMapKnown = function() entered = true end,
    onLoginError = refuse,
    onLoginWait = refuse,
    onUpdateNeeded = function() refuse('update needed') end,
    onConnectionError = function(message)
      if not leaving and not refusal then abort('game server: ' .. message) end
    end,
    onGameEnd = function()
      if not leaving and not refusal and not g_game.isDead() then abort('game server: closed the connection') end
    end,
  }, true)

  local parseInLua, lastPacket, lastOffset = ProtocolGame.onOpcode, nil, 0
  ---@param opcode integer
  ---@param message userdata
  ---@return boolean
  function ProtocolGame:onOpcode(opcode, message)
    local packet, offset = message:getBuffer(), message:getReadSize() - 1
    if packet ~= lastPacket or offset <= lastOffset then report('packet', hex(packet)) end
    lastPacket, lastOffset = packet, offset
    report('opcode', { opcode, offset })
    return parseInLua(self, opcode, message)
  end

  -- OTClient has no message modes below 7.60, so any text would be an error. This hook runs after
  -- the real version is in the login packet, and lends the client the table of 7.60.
  if job.version < 760 then
    ---@return string
    function ProtocolGame:getLoginExtendedData()
      g_game.setProtocolVersion(760)
      return ''
    end
  end
end)
