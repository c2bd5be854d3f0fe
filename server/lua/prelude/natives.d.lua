---@meta
-- What C++ gives to scripts. `tessera reference` adds the names, attributes and methods that depend on the pack.
-- luacheck: no unused args

---A length of time: a number of seconds, or a text such as "5m".
---@alias Seconds number|string

---A position, `{x, y, z}`, or an entity that is there.
---@alias Where Position|Entity|integer[]

---A position; or an entity, to be in its list; or `{inside = entity, slot = n}`; or "parked", which is nowhere.
---@alias Destination Position|integer[]|Entity|Place|"parked"

---An attribute's name, or a table of what must hold: `{prefab = "key", action = 5, movable = false}`.
---@alias Filter AttributeName|table

---Where an entity is: a position, or else in another entity.
---@class Place: Position
---@field inside? Entity
---@field slot? integer

---Something to spawn: a prefab, with attributes to override under their names.
---@class Blueprint
---@field prefab? PrefabName
---@field contains? (Blueprint|PrefabName)[]
---@field [string] any

---How a request ended.
---@class Outcome
---@field ok boolean
---@field reason? string

---What `on("changed", attribute, ...)` hears.
---@class Change
---@field target Entity
---@field before? table nil if it had no such attribute
---@field after? table nil if it has none now

---A handle to a thing in the world. Its attributes are its fields: nil where it has none, and assigning one is a
---command. Assign a table to set those fields, `true` for the defaults, and `nil` to remove it.
---@class Entity
---@field position Position its own, or that of what holds it; nil off the map
---@field place Place nil if it is parked
---@field prefab PrefabName
---@field holder? Entity what it is in
Entity = {}

---The entity that has the attributes of the whole world.
---@type Entity
world = {}

---Returned by an `on` or a `fallback`, it leaves the request to the next.
---@type table
pass = {}

---Handles an event. Every `on` hears a fact; of a request, the first that does not return `pass` acts.
---Filters narrow it by its target and its fields, and the first attribute among them is the handler's second argument.
---@param event EventName|"changed"
---@param ... Filter|function any filters, and then the handler
---@overload fun(event: "changed", attribute: AttributeName, handler: fun(change: Change, ...: any))
function on(event, ...) end

---Runs before a request is acted on. It may assign the request's fields or `refuse`, and changes nothing else.
---@param event EventName
---@param ... Filter|function any filters, and then the handler
function before(event, ...) end

---Acts on a request that no `on` has claimed.
---@param event EventName
---@param ... Filter|function any filters, and then the handler
function fallback(event, ...) end

---Hears how a request ended: the handler's last argument is the `Outcome`.
---@param event EventName
---@param ... Filter|function any filters, and then the handler
function after(event, ...) end

---Sees the world just as a fact left it, and may only `send`.
---@param event EventName|"changed"
---@param ... Filter|function any filters, and then the handler
function observe(event, ...) end

---Puts this file's handlers ahead of another system's.
---@param system string a C++ system's name, or a file's path under systems/
function runs_before(system) end

---Puts this file's handlers behind another system's.
---@param system string a C++ system's name, or a file's path under systems/
function runs_after(system) end

---What a file under lib/ or systems/ returns. Call it at the top of a file.
---@param name string its path there, without ".lua"
---@return any
function require(name) end

---Makes an entity, and asks no rule.
---@param what Blueprint|PrefabName
---@param place Destination
---@return Entity
function spawn(what, place) end

---Runs a command or a request now. If that is refused, so is the handler.
---@param name CommandName
---@param fields? table
---@return any request as it was amended; nothing for a command
function run(name, fields) end

---Asks only the `before` handlers about a request. Nothing changes.
---@param name CommandName
---@param fields? table
---@return any request as they amended it, or nil
---@return string? reason why one refused
function ask(name, fields) end

---Dispatches an event after the commit.
---@param name EventName
---@param fields? table
function emit(name, fields) end

---Hands a fact to the observers, which show it to players.
---@param name EventName
---@param fields? table
function send(name, fields) end

---Ends the handler, takes back what it did, and tells the actor why.
---@param reason? string
---@return any never
function refuse(reason) end

---Commits, and goes on later in a new transaction. A restart drops it, as does the end of the event's target:
---`Entity:schedule` is for what must happen.
---@param seconds Seconds
function wait(seconds) end

---Runs a function after the commit, as a handler of its own. At the top of a file, after each boot and reload.
---@param body fun()
function task(body) end

---At the top of a file: runs a function once the prefabs are there, and before the map is read.
---It can look at prefabs, define them, and subscribe.
---@param body fun()
function once_loaded(body) end

---In a function given to `once_loaded`: makes a prefab, or lays attributes over one's own. `false` removes one.
---@param name string
---@param attributes? table
function define_prefab(name, attributes) end

---As `pcall`, but an error is logged as a handler's would be, and not returned.
---@param body function
---@param ... any
---@return boolean done
---@return any ... its results
function isolated(body, ...) end

---The engine's time.
---@return number seconds since 1970
function now() end

---A section of the settings in force.
---@param section string
---@return table
function settings(section) end

---Queries. Each gives a fresh list, in an order that depends only on the world.
---@class Find
find = {}

---What is on a tile.
---@param at Where
---@param filter? Filter
---@return Entity[]
function find.at(at, filter) end

---What is on the tiles of a box, its corners included.
---@param corner Where
---@param opposite Where
---@param filter? Filter
---@return Entity[]
function find.within(corner, opposite, filter) end

---What is within that many steps, on the same floor.
---@param centre Where
---@param radius integer
---@param filter? Filter
---@return Entity[]
function find.near(centre, radius, filter) end

---All that the filter admits, anywhere. It must name an attribute or a prefab; a findable attribute is quickest.
---@param filter Filter
---@return Entity[]
function find.all(filter) end

---A prefab's attributes, as plain tables.
---@param name string
---@return Blueprint? prefab
---@return string? hint if there is none, the nearest name
function find.prefab(name) end

---Whether there is a prefab of that name.
---@param name string
---@return boolean
function find.is_prefab(name) end

---The names of the prefabs that the filter admits, sorted.
---@param filter? Filter
---@return PrefabName[]
function find.prefabs(filter) end

---False once it is destroyed, or its player has logged out. Any other use of it is then an error.
---@return boolean
function Entity:exists() end

---Destroys it, with all that it holds.
function Entity:destroy() end

---Moves it, and asks no rule.
---@param place Destination
function Entity:move(place) end

---Gives it another prefab. It stays the same entity.
---@param into PrefabName
function Entity:transform(into) end

---Drops what it overrides, so that it follows its prefab again: everything, an attribute, or one field.
---@param attribute? AttributeName
---@param field? string
function Entity:revert(attribute, field) end

---Its prefab, and the attributes in which it differs from that.
---@return Blueprint
function Entity:overrides() end

---What `spawn` makes a copy of it from, with its contents and parts.
---@return table
function Entity:blueprint() end

---Sets a timer for an event with it as the target. The timer survives a reload and a restart, and goes with it.
---@param seconds Seconds
---@param event EventName
---@param fields? table
function Entity:schedule(seconds, event, fields) end

---Cancels its timers for that event.
---@param event EventName
function Entity:unschedule(event) end

---Until its timer for that event is due.
---@param event EventName
---@return number? seconds nil if it has none
function Entity:time_left(event) end

---Dispatches an event with it as the target, after the commit.
---@param event EventName
---@param fields? table
function Entity:emit(event, fields) end

---What it holds itself.
---@param filter? Filter
---@return Entity[]
function Entity:contents(filter) end

---What it holds, at any depth.
---@param filter? Filter
---@return Entity[]
function Entity:all_contents(filter) end

---What is in that slot of it.
---@param number integer
---@return Entity?
function Entity:slot(number) end

---Whether the filter admits it.
---@param filter Filter
---@return boolean
function Entity:matches(filter) end
