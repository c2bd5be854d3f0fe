attribute("wiring", { lamps = list(entity), is_stuck = false })

before("use", "wiring", function(_, wiring)
  if wiring.is_stuck then refuse("It is stuck.") end
end)

after("use", "wiring", function(_, wiring, outcome)
  for _, lamp in ipairs(outcome.ok and wiring.lamps or {}) do
    lamp:transform(lamp.light and "dark lamp" or "lamp")
  end
end)
