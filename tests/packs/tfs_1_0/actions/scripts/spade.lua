function onUse(cid, item, _, other)
  return tell(cid, type(cid), Item(item.uid):getName(), other.itemid, other.type, other.actionid)
end
