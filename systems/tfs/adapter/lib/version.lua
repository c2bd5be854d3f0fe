-- Which TFS a pack was written for, as far as its scripts can tell the difference.
local native = require("tfs.native")

local function guess()
  local has_library, has_scripts = false, false
  for _, path in ipairs(native.script_paths()) do
    has_library = has_library or path:lower():find("^lib/") ~= nil
    has_scripts = has_scripts or path:lower():find("^scripts/") ~= nil
  end
  return has_scripts and 4 or native.script_text("compat.lua") and not has_library and 0 or 2
end

local given = settings("tfs_scripts").version
local minor = given == "" and guess() or tonumber(given:match("^1%.(%d+)") or "")
if not minor then
  error(('tfs_scripts.version is "%s". Write it as 1.0, 1.2 or 1.4.'):format(given), 0)
end

return {
  is_1_0 = minor == 0,
  is_before_1_3 = minor < 3,
  is_before_1_4 = minor < 4,
}
