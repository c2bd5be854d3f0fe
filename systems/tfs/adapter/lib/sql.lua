-- Recognising queries by their shape: their words in lower case, with single spaces, no back-quotes, and a ?
-- for each value. So "SELECT `id` FROM `players` WHERE `name`='Ann';" is "select id from players where name = ?".
local sql = {}

local escapes = { ["0"] = "\0", n = "\n", r = "\r", t = "\t", b = "\b", Z = "\26" }
local escaped = { ["\0"] = "\\0", ["\n"] = "\\n", ["\r"] = "\\r", ["\26"] = "\\Z" }

---@param words string
---@return string literal
function sql.quoted(words)
  return "'" .. words:gsub("[%z\n\r\26\\'\"]", function(letter)
    return escaped[letter] or "\\" .. letter
  end) .. "'"
end

local function read_quoted(query, at)
  local quote, parts = query:sub(at, at), {}
  while true do
    local stop = query:find("[\\" .. quote .. "]", at + 1)
    if not stop then
      return nil, #query + 1
    end
    local following = query:sub(stop + 1, stop + 1)
    parts[#parts + 1] = query:sub(at + 1, stop - 1)
    if query:sub(stop, stop) == quote and following ~= quote then
      return table.concat(parts), stop + 1
    end
    parts[#parts + 1], at = escapes[following] or following, stop + 1
  end
end

---@param query string
---@return string shape
---@return (string|number)[] values
function sql.shape_of(query)
  local words, values = {}, {}
  local at = query:find("%S")
  while at do
    local word, after = query:match("^([%a_`][%w_`.]*)()", at)
    local value
    if query:find("^['\"]", at) then
      value, after = read_quoted(query, at)
      word = "'"
    elseif query:find("^%d", at) or (query:find("^%-%d", at) and (words[#words] or ""):find("^[=<>(,+-]")) then
      word, after = query:match("^(%-?[%w.]+)()", at)
      if word:find("^[-%d.]+e$") then
        word, after = query:match("^(%-?[%w.]+[-+]?%d*)()", at)
      end
      value = tonumber(word)
    elseif not word then
      word = query:match("^[<>!]=", at) or query:match("^<>", at) or query:sub(at, at)
      after = at + #word
    end
    values[#values + 1] = value
    words[#words + 1] = value and "?" or word == "<>" and "!=" or word == "?" and "'" or word:gsub("`", ""):lower()
    at = query:find("%S", after)
  end
  return (table.concat(words, " "):gsub(" ;$", ""):gsub("%( ", "("):gsub(" ([,)])", "%1")), values
end

---A plan takes a query's values. That of a SELECT gives its rows.
---@alias TfsPlan fun(values: (string|number)[]): table[]?

local recognisers = {}

---@param pattern string for all of a shape, in which ? stands for itself
---@param recognise fun(...: string): TfsPlan? gets the captures
function sql.recognise(pattern, recognise)
  recognisers[#recognisers + 1] = { pattern = "^" .. pattern:gsub("%?", "%%?") .. "$", recognise = recognise }
end

---@param shape string with no meaning as a pattern
---@param plan TfsPlan
function sql.know(shape, plan)
  sql.recognise(shape:gsub("[%%()*+.-]", "%%%0"), function()
    return plan
  end)
end

---@param shape string
---@return TfsPlan?
function sql.plan_for(shape)
  for _, each in ipairs(recognisers) do
    local captures = { shape:match(each.pattern) }
    local plan = captures[1] and each.recognise(unpack(captures))
    if plan then
      return plan
    end
  end
  return nil
end

local function names_in(columns)
  local names = {}
  for name in (columns .. ", "):gmatch("(.-), ") do
    names[#names + 1] = name
  end
  return names
end

---Recognises a SELECT of any of a table's columns.
---@param source string a pattern for what follows FROM; there may be a LIMIT after it
---@param columns table<string, fun(record: any): any>
---@param search fun(value: any, ...: string): any[] gets the value after the columns, and the captures
function sql.select(source, columns, search)
  local function recognise(is_limited, wanted, ...)
    local captures, readers, skipped = { ... }, {}, 0
    for _, column in ipairs(names_in(wanted)) do
      local name, alias = column:match("^(.*) as ([%w_]+)$")
      if column == "?" then
        skipped = skipped + 1
      elseif column == "*" then
        for key, reader in pairs(columns) do
          readers[key] = reader
        end
      elseif columns[name or column] then
        readers[alias or column] = columns[name or column]
      else
        return nil
      end
    end
    return function(values)
      local rows, most = {}, is_limited and tonumber(values[#values]) or math.huge
      for index, record in ipairs(search(values[skipped + 1], unpack(captures))) do
        rows[index] = index <= most and {} or nil
        for name, reader in pairs(rows[index] and readers or {}) do
          rows[index][name] = reader(record)
        end
      end
      return rows
    end
  end
  for _, ending in ipairs({ "", " limit ?" }) do
    sql.recognise("select (.+) from " .. source .. ending, function(...)
      return recognise(ending ~= "", ...)
    end)
  end
end

---Recognises an INSERT of one row, with its columns in any order.
---@param name string the table's
---@param known string its columns, with spaces between
---@param insert fun(row: table<string, string|number>)
function sql.insert(name, known, insert)
  sql.recognise("insert into " .. name .. " %((.-)%) values %(([, ?]+)%)", function(columns, marks)
    local names = names_in(columns)
    for _, column in ipairs(names) do
      if not (" " .. known .. " "):find(" " .. column .. " ", 1, true) then
        return nil
      end
    end
    return #names == #names_in(marks) and function(values)
      local row = {}
      for index, column in ipairs(names) do
        row[column] = values[index]
      end
      insert(row)
    end or nil
  end)
end

local advice = {
  { "player_storage", "Use getStorageValue and setStorageValue, and leave an offline character to its next onLogin." },
  { "storage", "Use storage values, or those of an account." },
  { "^select.* players .*order by", "The store's view web_highscores has such lists, for your web site." },
  { "^select.* players ", "Use the methods of Player, or on a web site the store's views." },
  { " players? ", "Use the methods of Player, and leave an offline character to its next onLogin." },
  { " accounts ", "Use account storage values, player:addPremiumDays, or `tessera account`." },
  { "", "Keep such data in storage values or in a file, or in attributes of a script under systems/." },
}

---@param shape string one that has no plan
---@return string sentences
function sql.complaint(shape)
  for _, each in ipairs(advice) do
    if shape:find(each[1]) then
      local shown = #shape > 90 and shape:sub(1, 87) .. "..." or shape
      return ('there is no database to run "%s". %s'):format(shown, each[2])
    end
  end
  return ""
end

return sql
