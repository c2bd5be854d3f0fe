std = "luajit"
max_line_length = 120
self = false -- a callback takes `self` whether it needs it or not

-- The scripts of an OTClient module share one sandbox, so what one defines at its top level the others see.
files["tools/realclient/mod"] = {
  allow_defined_top = true,
  globals = { "G", "ProtocolGame", "job", "marks", "steps", "watchers" },
  read_globals = {
    "EnterGame", "GameSessionKey", "MessageModes", "ProtocolLogin", "ThingCategoryItem", "connect", "modules",
    "scheduleEvent", "g_clock", "g_game", "g_map", "g_platform", "g_sprites", "g_things",
    table = { fields = { "contains" } },
  },
  ignore = { "131/start" }, -- realclient.otmod calls it
}

-- What the server gives to scripts. Its own libraries define these; a pack's files add only to Entity and the world.
local script_globals = {
  "after", "ask", "attribute", "await", "before", "blueprint", "boolean", "broadcast", "chance", "chat_command",
  "announce", "chat_channel", "define_prefab", "isolated", "once_loaded",
  "chat_commands", "choice", "command", "dialogue", "duration", "emit", "entity", "event", "every", "fallback",
  "fetch", "find", "flash", "game_time", "guild_named", "house_at", "house_info",
  "http", "integer", "json", "list", "log", "lower_case", "map", "now", "number", "observe",
  "on", "optional", "pass", "place", "player_named", "players", "position", "prefab", "print", "refuse", "request",
  "run", "runs_after", "runs_before", "send", "settings", "snapshot", "spawn", "task", "text", "time", "try", "wait",
}
for _, folder in ipairs({ "data", "examples", "tests/e2e", "tests/packs", "tests/sim", "tests/worlds", "web/tests" }) do
  files[folder] = { read_globals = script_globals, globals = { "Entity", "world" } }
end
for _, folder in ipairs({ "server/lua", "systems" }) do
  files[folder] = { globals = { "Entity", "world", (table.unpack or unpack)(script_globals) } }
end
-- TFS's scripts share their globals, and have hundreds from the adapter.
files["tests/packs/tfs_style"] = { global = false }
files["tests/packs/tfs_1_0"] = { global = false }
files["tests/tfs"] = { global = false, unused = false } -- what is appended to the stage's script uses it
files["server/lua/prelude/natives.d.lua"] = { globals = { "require" } }
