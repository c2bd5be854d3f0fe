-- For `tessera check`: lists what a pack's scripts use that neither the adapter nor the pack itself has.
local G = require("tfs.guest")
local File = require("tfs.io")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local sql = require("tfs.sql")

local advice = {
  coroutine = "There are no coroutines: use addEvent.",
  ffi = "Scripts cannot call C.",
  ["db.lastInsertId"] = "There is no database.",
  ["io.popen"] = "Scripts cannot start programs. One under systems/ can use `http`.",
  ["os.execute"] = "Scripts cannot start programs. One under systems/ can use `http`.",
  ["os.exit"] = "Use Game.setGameState.",
  ["Game.loadMap"] = "Maps are read only at the boot.",
}

local written = { global = {}, field = {} } -- by any script
local methods = {} -- the names of all functions that tables hold after the load
local given = {} -- the tables that were global before the pack's scripts ran

local function learn_fields(holder, depth)
  for key, value in pairs(holder) do
    if type(value) == "function" then
      methods[key] = true
    elseif type(value) == "table" and depth > 1 and value ~= G then
      pcall(learn_fields, value, depth - 1)
    end
  end
end

local function lacking(name)
  return ("%s is not defined.%s"):format(name, advice[name] and " " .. advice[name] or "")
end

local judges = {}

function judges.use(name)
  return G[name] == nil and not written.global[name] and lacking(name)
end

function judges.read(name)
  return name:find("^%u[%u%d]+_[%u%d_]+$") and judges.use(name)
end

-- One that the script also reads as a field is one that it tests for.
function judges.method(name, source)
  local is_known = written.field[name] or methods[name] or source:find("%." .. name .. "%f[^%w_]%s*[^%s(]")
  return not is_known and ("nothing has a method %s."):format(name)
end

judges["function"] = function(name)
  local holder, key = name:match("^(.-)%.(.*)$")
  return given[holder] and given[holder][key] == nil and not written.field[key] and lacking(name)
end

-- A text for string.format has its values to come.
function judges.query(query)
  local shape = sql.shape_of((query:gsub("%%[%d.]*[dsiuf]", "0")))
  local is_sql = shape:find(" from ") or shape:find("^%a+ into ") or shape:find("^%a+ table ") or shape:find(" set ")
  return is_sql and not sql.plan_for(shape) and sql.complaint(shape)
end

local function is_run(path)
  return not path:lower():find("^migrations/") and not path:find("#[^/]*$")
end

-- First each script is read for what it defines, and then again for what it uses.
local function searcher()
  local paths, step = native.script_paths(), 0
  return function()
    step = step + 1
    local is_learning, found = step <= #paths, {}
    local path = paths[is_learning and step or step - #paths]
    if step == #paths + 1 then
      learn_fields(G, 3)
      learn_fields(objects.classes, 2)
      learn_fields(File, 1)
    end
    local source, seen = path and is_run(path) and native.script_text(path), {}
    for _, usage in ipairs(source and native.usages(source) or {}) do
      local judge = not is_learning and judges[usage.kind]
      local what = judge and judge(usage.name, source)
      if is_learning and written[usage.kind] then
        written[usage.kind][usage.name] = true
      elseif what and not seen[usage.line .. what] then
        seen[usage.line .. what], found[#found + 1] = true, { path = path, line = usage.line, what = what }
      end
    end
    table.sort(found, function(a, b)
      return a.line < b.line
    end)
    return path and found
  end
end

pack.at(pack.steps.settings, function()
  for name, value in pairs(G) do
    given[name] = type(value) == "table" and value or nil
  end
  native.on_check(searcher())
end)
