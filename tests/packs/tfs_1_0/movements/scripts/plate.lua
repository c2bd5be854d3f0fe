function onStepIn(cid, item)
  Item(item.uid):transform(item.itemid + 1)
  return tell(cid, "click", type(cid))
end
