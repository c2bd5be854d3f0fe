-- What C++ gives the adapter. A path is one under the data folder, in any letter case.

---@class TfsElement
---@field tag string in lower case, as the keys of `fields` are
---@field fields table<string, string>
---@field children TfsElement[]
---@field line integer
---@field file string? of the root

---@class TfsNative
---@field script_paths fun(): string[] of all .lua files, sorted
---@field script_text fun(path: string): string?, string? the text, and the file's name for messages
---@field compile fun(text: string, name: string, globals: table): function?, string?
---@field xml fun(path: string, root: string): TfsElement? later, only a file that was asked for during the load
---@field item_keys fun(id: integer): table<string, string> what items.xml says, with keys in lower case
---@field item_named fun(name: string): integer?
---@field fault fun(is_error: boolean, file: string, line: integer, message: string) during the load
---@field caller fun(): string, integer the innermost line of the pack's that is running
---@field origin fun(f: function): string, integer where it is defined
---@field stand_aside fun(system: string) during the load: adds it to `systems.off`
---@field is_given fun(setting: string): boolean
---@field default_setting fun(setting: string, yaml: string) during the load, unless it is given
---@field has_world fun(): boolean false while the scripts load
---@field wall_clock fun(): number
---@field config_text fun(): string?, string? of the config.lua beside the folder, and its name
---@field file_state fun(path: string, with_bytes: boolean): integer?, string? a text file's size, and its bytes
---@field file_place fun(path: string, size: integer): string?, string? nil and why, if it cannot be written
---@field change_file fun(path: string, act: "append"|"replace"|"remove", bytes: string) it is not taken back
---@field usages fun(source: string): {kind: string, name: string, line: integer}[] the names and queries in it
---@field on_check fun(step: fun(): {path: string, line: integer, what: string}[]?) called until it gives nil
---@field call_later fun(owner: Entity, seconds: number, body: fun()) unless the owner is gone; even after a reload
---@field has_odd_keys fun(subject: any): boolean whether a table, an object or a function is a key of it
---@field all_keys fun(subject: table): any[] in no fixed order
---@field player_count fun(): integer
---@field online_players fun(): Entity[]
---@field show_text fun(player: Entity, text: string, style: string?)
---@field box fun(metatable: table, state: table): userdata
---@field unbox fun(object: any): table?
---@field talk_gate fun(words: string[]): Filter of `say`: the line starts with one of these, given in lower case
---@field npc_gate fun(): Filter of `spoke`: an NPC is within earshot
---@field entity_behind fun(object: any): Entity? if it still exists
---@field creature_class fun(thing: Entity?): "Player"|"Monster"|"Npc"?
---@field item_class fun(thing: Entity?): "Item"|"Container"|"Teleport"? of anything that exists
local native = ...

return native
