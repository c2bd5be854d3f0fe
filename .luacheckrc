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
