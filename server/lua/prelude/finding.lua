-- Queries that are made of others.

---The first that the filter admits, or nil.
---@param filter Filter
---@return Entity?
function find.one(filter)
  return find.all(filter)[1]
end
