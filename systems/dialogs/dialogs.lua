-- A dialog as straight-line code.

---@class DialogOptions
---@field title? string
---@field text? string
---@field buttons? string[] "OK" if left out
---@field choices? string[]
---@field enter? integer the button that this key presses: the first if left out
---@field escape? integer likewise: the last
---@field lasts? number seconds, 600 if left out

---@class DialogAnswer
---@field button string
---@field choice? string
---@field button_number integer
---@field choice_number? integer

-- Past the longest that a dialog can last. Its closing ends the wait.
local patience = 24 * 60 * 60 + 1

---Shows a dialog, commits, and goes on with the answer: nil if the player moves, leaves or lets it lapse.
---@param options DialogOptions
---@return DialogAnswer?
function Entity:ask_dialog(options)
  local dialog = { target = self }
  for name, value in pairs(options) do
    dialog[name] = value
  end
  return await("show_dialog", dialog, type(options.lasts) == "string" and patience or (options.lasts or 600) + 1)
end
