-- db and result, for the queries that have a meaning here. Any other is an error.
local G = require("tfs.guest")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local sql = require("tfs.sql")
require("tfs.queries_of_players")
require("tfs.queries_of_server")

local results_max = 1000 -- scripts forget to free them
local results, last_result = {}, 0

local function rows_of(query)
  local shape, values = sql.shape_of(objects.text(query))
  local plan = sql.plan_for(shape) or error(sql.complaint(shape), 0)
  return plan(values) or {}
end

local function keep(rows)
  if #rows == 0 then
    return false
  end
  last_result = last_result + 1
  results[last_result], results[last_result - results_max] = { rows = rows, at = 1 }, nil
  return last_result
end

local function answer_later(callback, answer)
  if type(callback) == "function" then
    task(function()
      pack.call(callback, answer())
    end)
  end
end

-- TFS reads these from their last argument, so scripts may write `db:query(text)`.
local function last_text(...)
  return objects.text((select(-1, nil, ...)))
end

G.db = {}

function G.db.query(...)
  rows_of(last_text(...))
  return true
end

function G.db.storeQuery(...)
  return keep(rows_of(last_text(...)))
end

function G.db.asyncQuery(query, callback)
  rows_of(query)
  answer_later(callback, function()
    return true
  end)
end

function G.db.asyncStoreQuery(query, callback)
  local rows = rows_of(query)
  answer_later(callback, function()
    return keep(rows)
  end)
end

function G.db.escapeString(...)
  return sql.quoted(last_text(...))
end

function G.db.escapeBlob(bytes, length)
  return sql.quoted(objects.text(bytes):sub(1, objects.integer(length, -1)))
end

local tables = [[ account_bans accounts guild_membership guild_wars guilds houses ip_bans player_deaths players ]]

function G.db.tableExists(name)
  return tables:find(" " .. objects.text(name) .. " ", 1, true) ~= nil
end

local function reader(convert)
  return function(number, column)
    local result = results[number]
    if not result then
      return false
    end
    return convert(result.rows[result.at][objects.text(column):lower()])
  end
end

G.result = {
  getNumber = reader(objects.integer),
  getString = reader(objects.text),
  getStream = reader(function(value)
    return objects.text(value), #objects.text(value)
  end),
}

-- Their names in TFS 1.0.
G.result.getDataInt, G.result.getDataLong = G.result.getNumber, G.result.getNumber
G.result.getDataString, G.result.getDataStream = G.result.getString, G.result.getStream

function G.result.next(number)
  local result = results[number]
  if not result or result.at == #result.rows then
    return false
  end
  result.at = result.at + 1
  return true
end

function G.result.free(number)
  local was_kept = results[number] ~= nil
  if was_kept then
    results[number] = nil
  end
  return was_kept
end
