-- How far a character has come in each quest.

---The value that `set_quest_value` or a quest chest gave it for that quest, or nil.
---@param quest integer
---@return integer?
function Entity:quest(quest)
  local values = self.quest_values
  for _, entry in ipairs(values and values.all or {}) do
    if entry.quest == quest then
      return entry.value
    end
  end
  return nil
end
