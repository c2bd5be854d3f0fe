attribute("keepsake", { twin = entity, stockings = 0 })
attribute("is_bound")
event("ripen", { note = "" })

-- A thing that is made is stocked. One that comes from another world must not be stocked again.
on("init", "keepsake", function(init, keepsake)
  keepsake.stockings = keepsake.stockings + 1
  spawn({ "apple", count = 7 }, init.target)
end)

before("leave_world", "is_bound", function(leave) refuse("It is bound, and cannot go to " .. leave.world .. ".") end)

local function word(name, act)
  chat_command(name, function(player, rest)
    act(player, rest)
    player:tell("Done.")
  end)
end

word("!stock", function(player)
  local torch, bag = spawn("lit torch", "parked"), spawn("bag", "parked")
  bag.keepsake = { twin = torch }
  bag:schedule(86400, "ripen", { note = "it's \"ripe\"" })
  player:deposit(torch)
  player:deposit(bag)
  player.bank_balance = { gold = 1234 }
end)
word("!mail", function(_, name) spawn("sword", "parked"):mail_to(name) end)
word("!make", function(player, name) player:deposit(spawn(name, "parked")) end)
word("!premium", function(player) player:add_premium(3) end)
word("!house", function(player) run("set_house_owner", { house = 9, owner = player }) end)
word("!bind", function(player) player.is_bound = true end)
word("!offer", function(player)
  player:move(position(301, 302, 7))
  player:open_market()
  player:create_offer("buy", "sword", 1, 5)
end)
