-- The library of this pack's NPCs. Each script makes one counter, which serves one customer at a time.
Counter = {}
Counter.__index = Counter

function Counter.new()
  return setmetatable({ greeting = getNpcParameter("message_greet"), visits = 0 }, Counter)
end

function Counter:greet(player)
  self.customer, self.visits = player:getId(), self.visits + 1
  doNpcSetCreatureFocus(self.customer)
  selfSay(("%s You are guest {%d}."):format(self.greeting, self.visits), self.customer)
end

function Counter:part(words)
  closeShopWindow(self.customer)
  self.customer = nil
  Npc():setFocus(nil)
  selfSay(words)
end

function Counter:think()
  local distance = self.customer and getDistanceTo(self.customer)
  if self.customer and (not distance or distance < 0 or distance > 3) then
    self:part("How rude.")
  end
end
