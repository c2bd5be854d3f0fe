-- Any character, online or not, at once. A change to one that is offline is an order: a saved entity, made in the
-- script's transaction, and destroyed in the one that carries it out.
local groups = require("tfs.groups")
local script_values = require("tfs.script_values")
local things = require("tfs.things")

local roster = {}

local deaths_max = 100

---What each kind of order does, to a character or to the table that stands for one.
local acts = {}

function acts.credit(who, order)
  local balance = who.bank_balance and who.bank_balance.gold or 0
  who.bank_balance = { gold = math.max(0, math.min(balance + order.amount, 1e15)) }
end

function acts.account_type(who, order)
  if type(who) == "table" then
    who.account_type = order.amount
  else
    groups.player_methods.setAccountType(who, order.amount)
  end
end

function acts.add_death(who, order)
  local all = who.deaths and who.deaths.all or {}
  table.insert(all, 1, order.death)
  who.deaths = { all = { unpack(all, 1, math.min(#all, deaths_max)) } }
end

function acts.drop_deaths(who, order)
  local all = who.deaths and who.deaths.all or {}
  who.deaths = { all = { unpack(all, 1, math.max(#all - order.amount, 0)) } }
end

-- The oldest first.
local function orders_for(id)
  local all = find.all({ tfs_order_for = { character = id } })
  table.sort(all, function(a, b)
    return a.tfs_order.number < b.tfs_order.number
  end)
  return all
end

---@param character Entity
function roster.carry_out_orders(character)
  for _, order in ipairs(character.away and {} or orders_for(character.character.id)) do
    acts[order.tfs_order.kind](character, snapshot(order.tfs_order))
    order:destroy()
  end
end

---@param id integer
---@param order {kind: "credit"|"account_type"|"add_death"|"drop_deaths", amount: number?, death: table?}
function roster.change(id, order)
  local player = things.player_numbered(id)
  if player then
    roster.carry_out_orders(player)
    return acts[order.kind](player, order)
  end
  local last = table.remove(orders_for(id))
  order.number = last and last.tfs_order.number + 1 or 1
  spawn({ tfs_order_for = { character = id }, tfs_order = order }, "parked")
end

local function numbers_of(values)
  local numbers = {}
  for _, entry in ipairs(values.numbers) do
    numbers[entry.key] = entry.value
  end
  return numbers
end

-- The store leaves out what a character has from its prefab.
local function with_defaults(own, defaults)
  for key, value in pairs(defaults) do
    if type(value) == "table" and type(own[key]) == "table" then
      with_defaults(own[key], value)
    elseif own[key] == nil then
      own[key] = value
    end
  end
end

---@class TfsRecord a few attributes of a character, as plain tables
---@field id integer
---@field name {text: string}
---@field account integer
---@field siblings integer[] all characters of its account
---@field numbers table<string, number> the adapter's own script values
---@field account_type integer? that an order gives it

---@param key {id: integer?, name: string?, account: integer?}
---@return TfsRecord?
function roster.find(key)
  local found, fault = ask("tfs_find_character", key)
  local record = (found or error(fault, 0)).id ~= 0 and json.decode(found.attributes)
  if not record or record.away then
    return nil
  end
  local prefab = find.prefab("player")
  for _, name in ipairs({ "level", "skills", "vocation", "home_town" }) do
    with_defaults(record, { [name] = prefab[name] })
  end
  for _, death in ipairs(record.deaths and record.deaths.all or {}) do
    death.at = death.at / 1000
  end
  with_defaults(record, { script_values = { numbers = {}, texts = {} } })
  record.id, record.name = found.id, { text = found.name }
  record.account, record.siblings = found.account, found.siblings
  record.staff, record.numbers = { group = found.group }, numbers_of(record.script_values)
  for _, order in ipairs(orders_for(found.id)) do
    acts[order.tfs_order.kind](record, snapshot(order.tfs_order))
  end
  return record
end

---@param player Entity one that has just logged in
function roster.note_address(player)
  local address = things.creature(player):getIp()
  if address ~= (script_values.get(player, "@last_ip") or 0) then
    script_values.set(player, "@last_ip", address)
  end
end

return roster
