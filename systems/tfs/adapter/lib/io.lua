-- Lua's `io`, os.remove and os.rename, over the pack's text files.
local G = require("tfs.guest")
local files = require("tfs.files")
local native = require("tfs.native")

local io = {}
G.io = io

---The methods of an open file.
local File = {}
local metatable = {
  __index = File,
  __metatable = false,
  __tostring = function()
    return "file"
  end,
}

local function state_of(object)
  local file = native.unbox(object)
  return file and file.is_file and file or nil
end

local function opened(object)
  local file = state_of(object) or error("a file is needed first. A method is called with a colon.", 0)
  return file.is_closed and error("attempt to use a closed file", 0) or file
end

local function failure(name, fault)
  return nil, ("%s: %s"):format(tostring(name), fault), fault:find("^No such") and 2 or 13
end

function io.open(name, mode)
  local kind, plus = (mode or "r"):match("^([rwa])b?(%+?)b?$")
  if not kind then
    return failure(name, "Invalid argument")
  end
  local path, fault = files.path_of(name)
  local done, bytes
  if path and kind == "r" then
    bytes, fault = files.read(path)
    done = bytes
  elseif path then
    done, fault = files.change(path, kind == "w" and "replace" or "append", "")
  end
  if not done then
    return failure(name, fault)
  end
  return native.box(metatable, {
    is_file = true, path = path, at = 0, bytes = bytes,
    reads = kind == "r" or plus == "+", writes = kind ~= "r" or plus == "+", appends = kind == "a",
  })
end

local function read_one(file, bytes, format)
  local from, value, last = file.at + 1, nil, nil
  local letter = type(format) == "string" and format:match("^%*?(%a)")
  if letter == "a" then
    value, last = bytes:sub(from), #bytes
  elseif letter == "n" then
    local digits, after = bytes:match("^%s*([-+]?[%x.xX]+)()", from)
    value, last = tonumber(digits), (after or from) - 1
  elseif letter ~= "l" and letter ~= "L" and type(format) ~= "number" then
    error("read takes a count, or one of *l, *n and *a.", 0)
  elseif from <= #bytes and letter then
    last = bytes:find("\n", from, true)
    value, last = bytes:sub(from, last and (letter == "l" and last - 1 or last)), last or #bytes
  elseif from <= #bytes then
    last = math.min(file.at + math.max(format, 0), #bytes)
    value = bytes:sub(from, last)
  end
  file.at = value and math.max(last, file.at) or file.at
  return value
end

function File:read(...)
  local file, fault = opened(self), "Bad file descriptor"
  if file.reads and not file.bytes then
    file.bytes, fault = files.read(file.path)
  end
  if not file.bytes then
    return nil, fault
  end
  local values = {}
  for index, format in ipairs(select("#", ...) > 0 and { ... } or { "l" }) do
    values[index] = read_one(file, file.bytes, format)
    if values[index] == nil then
      return unpack(values, 1, index)
    end
  end
  return unpack(values)
end

local function overwrite(file, bytes)
  local old, fault = files.read(file.path)
  if not old then
    return nil, fault
  end
  local head = old:sub(1, file.at) .. ("\0"):rep(file.at - #old)
  return files.change(file.path, "replace", head .. bytes .. old:sub(file.at + #bytes + 1))
end

function File:write(...)
  local file, parts = opened(self), { ... }
  for index = 1, select("#", ...) do
    if type(parts[index]) ~= "string" and type(parts[index]) ~= "number" then
      error(("write takes strings and numbers, not %s."):format(type(parts[index])), 0)
    end
  end
  local bytes = table.concat(parts)
  if not file.writes then
    return nil, "Bad file descriptor"
  elseif not file.path then
    if bytes:find("%S") then
      log.info((bytes:gsub("\n$", "")))
    end
    return self
  end
  local done, fault
  if file.appends or (not file.has_sought and not file.reads) or file.at == files.size(file.path) then
    done, fault = files.change(file.path, "append", bytes)
  else
    done, fault = overwrite(file, bytes)
  end
  file.at, file.bytes = file.at + (done and #bytes or 0), nil
  return done and self, fault
end

function File:seek(whence, offset)
  local file = opened(self)
  local from = whence == "set" and 0 or whence == "end" and file.path and files.size(file.path) or file.at
  if from + (offset or 0) < 0 then
    return nil, "Invalid argument"
  end
  file.at, file.has_sought = from + (offset or 0), true
  return file.at
end

function File:lines(format)
  return function()
    return (self:read(format or "l"))
  end
end

function File:close()
  local file = opened(self)
  file.is_closed, file.bytes = file.path ~= nil, nil
  return true
end

function File:flush()
  return opened(self) and true
end

File.setvbuf = File.flush

io.stdout = native.box(metatable, { is_file = true, at = 0, writes = true })
io.stderr = io.stdout

local function chooser(mode, chosen)
  return function(given)
    if type(given) == "string" then
      chosen = assert(io.open(given, mode))
    elseif given then
      chosen = opened(given) and given
    end
    return chosen
  end
end

local output, input = chooser("w", io.stdout), chooser("r", io.stdout)
io.output, io.input = output, input

function io.write(...)
  return output():write(...)
end

function io.read(...)
  return input():read(...)
end

function io.flush()
  return output():flush()
end

function io.close(file)
  return File.close(file or output())
end

function io.lines(name, format)
  return (name and assert(io.open(name)) or input()):lines(format)
end

function io.type(value)
  local file = state_of(value)
  return file and (file.is_closed and "closed file" or "file")
end

function G.os.remove(name)
  local path, fault = files.path_of(name)
  local done
  if path and not files.size(path) then
    fault = "No such file or directory"
  elseif path then
    done, fault = files.change(path, "remove", "")
  end
  if not done then
    return failure(name, fault)
  end
  return true
end

function G.os.rename(old_name, new_name)
  local done, fault = pcall(function()
    local from, to = assert(files.path_of(old_name)), assert(files.path_of(new_name))
    local bytes = assert(files.read(from))
    assert(files.change(from, "remove", ""))
    assert(files.change(to, "replace", bytes))
  end)
  if not done then
    return failure(old_name, (tostring(fault):gsub("^.*:%d+: ", "")))
  end
  return true
end

return File
