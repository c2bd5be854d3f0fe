-- The text files under data/, as the running script sees them. A change waits here until its transaction has
-- committed, and a count in the world tells which changes have been taken back.
local native = require("tfs.native")
local pack = require("tfs.pack")

local files = {}

local readable_max = 2 ^ 20
local changes = {}
local early = 0 -- of them, those made while the scripts loaded

local has_world = native.has_world

local function standing_changes()
  local count = has_world() and world.tfs_file_changes
  for index = #changes, early + (count and count.count or 0) + 1, -1 do
    changes[index] = nil
  end
  return changes
end

local function changes_of(path)
  local key, found = path:lower(), {}
  for _, change in ipairs(standing_changes()) do
    found[#found + 1] = change.key == key and change or nil
  end
  return found
end

---@param name any as a script gives it
---@return string? path under the data folder
---@return string? fault
function files.path_of(name)
  local inside = pack.inside(name)
  if not inside or ("/" .. inside .. "/"):find("/%.%.+/") or inside:find("%c") then
    return nil, "scripts reach only what is under data/"
  end
  return (("/" .. inside):gsub("/%./", "/"):gsub("//+", "/"):sub(2))
end

---@param path string
---@return integer? size nil if there is no such file
function files.size(path)
  local last = table.remove(changes_of(path))
  if last then
    return last.size
  end
  local source = native.script_text(path)
  return source and #source or native.file_state(path, false)
end

---@param path string
---@return string? bytes
---@return string? fault
function files.read(path)
  local size = files.size(path)
  if not size then
    return nil, "No such file or directory"
  end
  local saved_size, saved = native.file_state(path, true)
  local parts = { native.script_text(path) or saved or (not saved_size and "") }
  for _, change in ipairs(changes_of(path)) do
    parts = change.act == "append" and parts or {}
    parts[#parts + 1] = change.bytes
  end
  if size > readable_max or not parts[1] then
    return nil, "File too large"
  end
  return table.concat(parts)
end

---@param path string
---@param act "append"|"replace"|"remove"
---@param bytes string
---@return boolean? done
---@return string? fault
function files.change(path, act, bytes)
  local last = standing_changes()[#changes]
  local before = act == "append" and (last and last.key == path:lower() and last.size or files.size(path)) or 0
  local size = act ~= "remove" and before + #bytes or nil
  local place, fault = native.file_place(path, size or 0)
  if not place then
    return nil, fault
  end
  if has_world() then
    world.tfs_file_changes = { count = #changes + 1 - early }
    -- Again now and then, since an input that has spent its budget runs no more handlers.
    if (#changes - early) % 100 == 0 then
      emit("tfs_files_changed", {})
    end
  else
    early = early + 1
  end
  changes[#changes + 1] = { key = path:lower(), path = path, act = act, bytes = bytes, size = size }
  return true
end

---In a transaction of its own: hands the changes on, to be written.
function files.settle()
  local all = standing_changes()
  changes, early = {}, 0
  world.tfs_file_changes = nil
  local parts = {}
  for index, change in ipairs(all) do
    local following = all[index + 1]
    parts.act, parts[#parts + 1] = parts.act or change.act, change.bytes
    local goes_on = following and following.key == change.key and following.act == "append"
    if not (goes_on and change.size and following.size <= readable_max) then
      native.change_file(change.path, parts.act, table.concat(parts))
      parts = {}
    end
  end
end

return files
