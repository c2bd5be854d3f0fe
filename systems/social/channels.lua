-- Chat channels that a script provides, and speaking into any.

---@class ChannelTerms
---@field name? string in place of the channel's, for this player
---@field circle? integer only those with the same hear one another
---@field greeting? string shown when it is opened
---@field tone? "plain"|"prominent"|"red" of this player's lines
---@field silenced? string why this player may not speak in it
---@field pace? number|string from one line of this player to the next

---Provides a channel, in place of any other with that id.
---@param id integer from 2 to 999
---@param name string
---@param terms? fun(player: Entity): ChannelTerms|boolean|nil false or nil keeps it out. Without this, all may join
function chat_channel(id, name, terms)
  if type(id) ~= "number" or id % 1 ~= 0 or id < 2 or id > 999 then
    error("a channel's id is a whole number from 2 to 999.", 2)
  elseif type(name) ~= "string" or name == "" or (terms ~= nil and type(terms) ~= "function") then
    error("chat_channel takes an id, a name, and a function of the player if not all may join.", 2)
  end
  before("list_channels", function(listing)
    if listing.only and listing.only ~= id then
      return
    end
    local given = terms == nil or terms(listing.actor)
    local access = { id = id, name = name, is_open = given and true or false }
    for field, value in pairs(type(given) == "table" and given or {}) do
      access[field] = value
    end
    local all = listing.all
    all[#all + 1] = access
    listing.all = all
  end)
end

---Shows a line to all who have that channel open.
---@param channel integer
---@param line string
---@param options? {circle?: integer, tone?: "plain"|"prominent"|"red", speaker?: string}
function announce(channel, line, options)
  local fields = { channel = channel, text = line }
  for field, value in pairs(options or {}) do
    fields[field] = value
  end
  run("announce", fields)
end
