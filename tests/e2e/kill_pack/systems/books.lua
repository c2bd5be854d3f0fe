-- Keeps the two dealers supplied, and books the gold that must have left the game, by the prices alone.
attribute("books", { spent = 0, trades = 0, mailings = 0, deals = 0, rents = 0, evictions = 0 })
attribute("is_supplied")

local partners = { Uma = "Vic", Vic = "Uma" }
local fee, price, rent, period = 1, 2, 2, 0.1

local function book(field, times, each)
  if not world.books then world.books = {} end
  if field then world.books[field] = world.books[field] + times end
  world.books.spent = world.books.spent + times * each
end

local function book_after(request, field, each)
  after(request, function(_, outcome)
    if outcome.ok then book(field, 1, each) end
  end)
end

book_after("create_offer", nil, fee)
book_after("buy_house", nil, price)
book_after("hand_over", "trades", 0)
book_after("send_mail", "mailings", 0)
book_after("close_deal", "deals", 0)

on("changed", "tenancy", function(change)
  local paid_until = change.before and change.after and change.after.paid_until
  if paid_until then
    book("rents", math.floor((paid_until - (change.before.paid_until or now())) / period + 0.5), rent)
  end
end)

after("charge_rent", function(charge, outcome)
  if outcome.ok and not charge.target:exists() then book("evictions", 1, 0) end
end)

after("log_in", function(login)
  local player = login.actor
  local partner = partners[player.name.text]
  if not partner or player.is_supplied then return end
  player.is_supplied = true
  player.bank_balance = { gold = partner == "Uma" and 1000000 or 100 }
  local parcel = spawn("lasting parcel", player:slot(3))
  spawn({ "label", inscription = { text = partner } }, parcel)
  for _ = 1, 3 do player:deposit(spawn({ "apple", count = 100 }, "parked")) end
end)

-- What has come to the inbox goes back into play.
chat_command("!collect", function(player)
  local inbox = player:inbox()
  for _, thing in ipairs(inbox and inbox:contents() or {}) do
    if thing.prefab == "stamped letter" then
      thing:destroy()
    elseif thing.prefab == "apple" then
      try(run, "put_item", { target = thing, to = player:depot_chest() })
    else
      try(run, "stow", { receiver = player, target = thing })
    end
  end
end)

-- So that the next rent is short.
chat_command("!repay", function(player)
  local partner = player_named("Vic")
  if not partner then return end
  partner.bank_balance.gold = partner.bank_balance.gold + player.bank_balance.gold
  player.bank_balance.gold = 0
end)
