function onSay(cid)
  tell(cid, type(cid), Player(cid):getAccountType(), ACCOUNT_TYPE_GOD, ItemType(tonumber("junk")):getId())
  return false
end
