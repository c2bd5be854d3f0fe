local visits = {}

local function onBuy(cid, id)
  tell(cid, "visit", visits[cid], id)
end

function onCreatureSay(cid)
  visits[cid] = (visits[cid] or 0) + 1
  openShopWindow(cid, { { id = 115, buy = 1, name = "bell" }, { id = 112, buy = 1, name = "sabre" } }, onBuy)
end
