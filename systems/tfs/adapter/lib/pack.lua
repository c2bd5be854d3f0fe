-- Loading a pack's TFS scripts in TFS's order, and calling the functions that they register.
local G = require("tfs.guest")
local native = require("tfs.native")

local pack = {}

---The order of the load. Within one step, it is that of `pack.at`'s calls.
pack.steps = { settings = 1, global = 2, script_library = 3, lists = 4, scripts = 5, monsters = 6, prefabs = 7 }

local loaders = {}
local is_loaded, is_self_registering = false, false
local texts_run = {}

---@param step integer of `pack.steps`
---@param loader fun()
function pack.at(step, loader)
  loaders[#loaders + 1] = { step = step, run = loader }
end

local function load_all()
  if is_loaded then
    return
  end
  is_loaded = true
  table.sort(loaders, function(a, b)
    return a.step < b.step
  end)
  for _, loader in ipairs(loaders) do
    isolated(loader.run)
  end
end

---For the top of a system's file: runs a function once the pack's scripts have all registered, so that it can
---subscribe to just what they need.
---@param body fun()
function pack.when_loaded(body)
  once_loaded(function()
    load_all()
    body()
  end)
end

---Scripts name files from the server's folder.
---@param path string
---@return string? path under the data folder
function pack.inside(path)
  return (tostring(path):gsub("\\", "/"):gsub("^%./", "")):match("^[Dd][Aa][Tt][Aa]/+(.*)$")
end

---@param path string under the data folder
---@return function? chunk
---@return string? fault
function pack.compile(path)
  local source, name = native.script_text(path)
  if not source then
    return nil, ("cannot open data/%s: there is no such script"):format(path)
  end
  texts_run[path:lower()] = source
  return native.compile(source, name, G)
end

---Compiles a file during the load. An error of syntax in it is a fault of the pack.
---@param path string
---@return function|false chunk false also if there is no such file
function pack.load_file(path)
  local source, name = native.script_text(path)
  if not source then
    return false
  end
  local chunk, fault = pack.compile(path)
  if not chunk then
    local line, message = fault:sub(#name + 1):match("^:(%d+): (.*)$")
    native.fault(true, name, tonumber(line) or 0, message or fault)
  end
  return chunk or false
end

---Runs a file during the load. An error in it is a fault of the pack.
---@param path string
---@return boolean done false also if there is no such file
function pack.run_file(path)
  local chunk = pack.load_file(path)
  return chunk and (isolated(chunk))
end

---@param root TfsElement
---@param element TfsElement
---@param message string
function pack.warn(root, element, message)
  native.fault(false, root.file, element.line, message)
end

---During the load: a warning on the line of the pack's that is running.
---@param message string
function pack.warn_here(message)
  local file, line = native.caller()
  native.fault(false, file, line, message)
end

local callbacks = {}

---What a function of the pack's is for, such as "onUse".
---@type table<function, string>
pack.roles = {}

---Gives a callback's arguments the form that the pack's TFS has for that role.
---@type fun(role: string?, ...): ...
function pack.convert(_, ...)
  return ...
end

---The function that a script named in an XML list defines as a global. The file runs once for each such name.
---@param root TfsElement
---@param element TfsElement
---@param path string
---@param name string as "onUse"
---@return function?
function pack.callback(root, element, path, name)
  local key = path:lower() .. " " .. name
  if callbacks[key] == nil then
    G[name] = nil
    if not native.script_text(path) then
      pack.warn(root, element, ("there is no script %s."):format(path))
    elseif pack.run_file(path) and type(G[name]) ~= "function" then
      pack.warn(root, element, ("%s defines no %s."):format(path, name))
    end
    callbacks[key], G[name] = type(G[name]) == "function" and G[name], nil
    if callbacks[key] then
      pack.roles[callbacks[key]] = name
    end
  end
  return callbacks[key] or nil
end

---At the load, runs FOLDER/lib/FOLDER.lua, and then `read` for each element of FOLDER/FOLDER.xml.
---@param folder string
---@param read fun(element: TfsElement, root: TfsElement)
function pack.list(folder, read)
  pack.at(pack.steps.lists, function()
    pack.run_file(("%s/lib/%s.lua"):format(folder, folder))
    local root = native.xml(("%s/%s.xml"):format(folder, folder), folder)
    for _, element in ipairs(root and root.children or {}) do
      read(element, root)
    end
  end)
end

---The ids that an element names as `one="1;5-7"`, or as a range between two other fields.
---@param element TfsElement
---@return integer[]
function pack.ids(element, one, first, last)
  local ids, fields = {}, element.fields
  local words = fields[one] or (fields[first] and fields[first] .. "-" .. (fields[last] or fields[first])) or ""
  for from, to in words:gmatch("(%d+)%s*%-?%s*(%d*)") do
    for id = tonumber(from), math.min(tonumber(to) or tonumber(from), 65535) do
      ids[#ids + 1] = id
    end
  end
  return ids
end

---As TFS reads a switch in XML.
---@param word string?
---@param otherwise boolean?
---@return boolean
function pack.flag(word, otherwise)
  if word == nil then
    return otherwise == true
  end
  return word:find("^%s*[1tTyY]") ~= nil
end

---Whether a script that has run contains that text. The libraries do not count: they only pass calls on.
---@param words string
---@return boolean
function pack.mentions(words)
  for path, source in pairs(texts_run) do
    if not path:find("^lib/") and path ~= "compat.lua" and source:find(words, 1, true) then
      return true
    end
  end
  return false
end

---Runs the self-registering files of a folder, but for those that a # in the name switches off.
---@param folder string
---@param is_library boolean
function pack.run_folder(folder, is_library)
  is_self_registering = true
  for _, path in ipairs(native.script_paths()) do
    local parent, name = path:lower():match("([^/]*)/([^/]*)$")
    local is_there = path:lower():sub(1, #folder + 1) == folder .. "/"
    if is_there and not name:find("#", 1, true) and (is_library or (parent ~= "lib" and parent ~= "events")) then
      pack.run_file(path)
    end
  end
  is_self_registering = false
end

function G.isScriptsInterface()
  return is_self_registering
end

---What stands for the few files beside data/ that scripts may run.
---@type table<string, function>
pack.outside_files = {}

function G.loadfile(path)
  local inside, outside = pack.inside(path), pack.outside_files[tostring(path):lower():gsub("^%./", "")]
  if outside then
    return outside
  elseif not inside then
    return nil, ("cannot open %s: scripts reach only what is under data/"):format(tostring(path))
  end
  return pack.compile(inside)
end

function G.dofile(path)
  local chunk, fault = G.loadfile(path)
  if not chunk then
    error(fault, 0)
  end
  return chunk()
end

G.package = { loaded = { bit = G.bit, math = G.math, os = G.os, string = string, table = G.table }, path = "" }

function G.require(name)
  local loaded = G.package.loaded
  if loaded[name] == nil then
    loaded[name] = G.dofile(name:gsub("%.", "/") .. ".lua") or true
  end
  return loaded[name]
end

pack.at(pack.steps.global, function()
  pack.run_file("global.lua")
end)
pack.at(pack.steps.script_library, function()
  pack.run_folder("scripts/lib", true)
end)
pack.at(pack.steps.scripts, function()
  pack.run_folder("scripts", false)
end)

local logs_calls = settings("tfs_scripts").log_calls
local loose = {}

---An item that a script has made is destroyed when that call ends, unless it has been given a place.
---@param item Entity
function pack.note_loose(item)
  loose[#loose + 1] = item
end

local function sweep(kept, ...)
  for index = #loose, kept + 1, -1 do
    local item = loose[index]
    loose[index] = nil
    if item:exists() and not item.place then
      item:destroy()
    end
  end
  return ...
end

---Calls a function of the pack's. If it has an error, that is logged, and what it did is taken back.
---@param callback function
---@return boolean done
---@return any ... its results
function pack.try(callback, ...)
  if logs_calls then
    log.info(("calls %s:%d"):format(native.origin(callback)))
  end
  return sweep(#loose, isolated(callback, pack.convert(pack.roles[callback], ...)))
end

---The same, with its results alone: nothing after an error.
---@param callback function
---@return any ...
function pack.call(callback, ...)
  return select(2, pack.try(callback, ...))
end

return pack
