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
---@field wall_clock fun(): number
---@field box fun(metatable: table, state: table): userdata
---@field unbox fun(object: any): table?
local native = ...

return native
