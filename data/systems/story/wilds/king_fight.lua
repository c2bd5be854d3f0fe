-- The fight with the Hollow King. Nothing harms him while a soul crystal shines, and at half his health he lights them
-- again for a while and calls a servant. Now and then he marks the floor under his quarry, and spikes come out of it.
local hall = 12 -- tiles from his throne, within which the crystals are his
local spikes_every, spikes_warning = 9, 2
local rally_lasts = 20
local rests_after = 180 -- seconds without a fight, until he is whole again, or a fighter counts no more
local shards, warning_sparks, ice_spikes, death_bolt = 6, 14, 44, 11

-- The `fighters` are kept by name, so that one who has died still counts, each with the time of their last deed.
attribute("king_fight", {
  servant = prefab("bone thrall"),
  has_rallied = false,
  fighters = map(text, time),
}, { findable = true })
-- On the world: the fighters who were offline when he fell.
attribute("king_credit", { owed = map(text, boolean) })
attribute("soul_crystal")
event("raise_spikes", { at = position })
event("spikes_ready")
event("rally_ends")
event("king_rests")
-- For each player who took part, as its `actor`.
event("king_defeated")

---@param king Entity
---@param state string
---@return Entity[]
local function crystals(king, state)
  return find.near(king.home.position, hall, { prefab = state })
end

---@param king Entity
---@return boolean
local function is_shielded(king)
  return #crystals(king, "soul crystal") > 0
end

---@param king Entity
local function light_crystals(king)
  for _, crystal in ipairs(crystals(king, "broken soul crystal")) do
    crystal:transform("soul crystal")
    flash(crystal, warning_sparks)
  end
end

---@param crystal Entity
local function shatter(crystal)
  crystal:transform("broken soul crystal")
  flash(crystal, shards)
end

-- A summon's deeds count for its master.
---@param king Entity
---@param creature Entity?
local function enlist(king, creature)
  if not creature or not creature:exists() then
    return
  end
  local player = creature.master and creature.master.creature or creature
  if player:is_player() then
    local fighters = king.king_fight.fighters
    fighters[player.name.text] = now()
    king.king_fight.fighters = fighters
    king:reschedule(rests_after, "king_rests")
  end
end

-- The crystals.

on("init", "king_fight", function(init) light_crystals(init.target) end)

before("damage", "king_fight", function(damage)
  if is_shielded(damage.target) then
    damage.amount = 0
  end
end)

after("damage", "king_fight", function(damage)
  local king, attacker = damage.target, damage.actor
  if not king:exists() then
    return
  end
  enlist(king, attacker)
  if attacker and attacker:exists() and attacker:is_player() and is_shielded(king) then
    attacker:tell("The soul crystals shield him. Use them to break them!")
  end
end)

on("use", "soul_crystal", function(use)
  local crystal = use.target
  if not crystal:matches({ prefab = "soul crystal" }) then
    refuse("It is broken already.")
  end
  shatter(crystal)
  for _, king in ipairs(find.near(crystal.position, 2 * hall, "king_fight")) do
    enlist(king, use.actor)
    use.actor:tell(is_shielded(king) and "The crystal breaks." or "The last crystal breaks. Strike now!", "event")
  end
end)

on("hurt", "king_fight", function(hurt)
  local king = hurt.target
  if not king:exists() or king.king_fight.has_rallied or king.health.now * 2 > king.health.max then
    return
  end
  king.king_fight.has_rallied = true
  king:utter("Shine again! Rise, my servant!", "yell")
  light_crystals(king)
  king.summoner = { calls = { { what = king.king_fight.servant, every = 15, chance = 100 } }, most = 1 }
  king:schedule(rally_lasts, "rally_ends")
end)

on("rally_ends", function(rally)
  for _, crystal in ipairs(crystals(rally.target, "soul crystal")) do
    shatter(crystal)
  end
end)

-- The spikes.

---@param middle Position
---@param effect integer
local function flash_around(middle, effect)
  for x = middle.x - 1, middle.x + 1 do
    for y = middle.y - 1, middle.y + 1 do
      flash(position(x, y, middle.z), effect)
    end
  end
end

on("think", "king_fight", function(think)
  local king = think.actor
  for _, crystal in ipairs(crystals(king, "soul crystal")) do
    send("flight", { from = crystal.position, to = king.position, missile = death_bolt })
  end
  if king.quarry and not king:time_left("spikes_ready") then
    local at = king.quarry.creature.position
    flash_around(at, warning_sparks)
    king:utter("The grave opens!")
    king:schedule(spikes_warning, "raise_spikes", { at = at })
    king:schedule(spikes_every, "spikes_ready")
  end
  return pass
end)

on("raise_spikes", function(spikes)
  flash_around(spikes.at, ice_spikes)
  for _, player in ipairs(find.near(spikes.at, 1, "character")) do
    try(run, "damage", { target = player, actor = spikes.target, element = "ice", amount = math.random(25, 45) })
    enlist(spikes.target, player)
  end
end)

-- The end, one way or the other.

on("healed", "character", function(healed)
  if not healed.target:exists() then
    return
  end
  for _, king in ipairs(find.all("king_fight")) do
    if healed.actor ~= healed.target and king.king_fight.fighters[healed.target.name.text] then
      enlist(king, healed.actor)
    end
  end
end)

---@param name string
---@param is_owed true?
local function set_owed(name, is_owed)
  local owed = world.king_credit and world.king_credit.owed or {}
  owed[name] = is_owed
  world.king_credit = { owed = owed }
end

on("die", "king_fight", function(die)
  enlist(die.target, die.actor)
  for name, last_deed in pairs(die.target.king_fight.fighters) do
    local player, counts = player_named(name), now() - last_deed <= rests_after
    if counts and player then
      emit("king_defeated", { actor = player })
    elseif counts then
      set_owed(name, true)
    end
  end
  return pass
end)

on("start", "character", function(start)
  local player = start.target
  if player:is_player() and world.king_credit and world.king_credit.owed[player.name.text] then
    set_owed(player.name.text, nil)
    emit("king_defeated", { actor = player })
  end
end)

on("king_rests", function(rest)
  local king = rest.target
  king:revert("king_fight")
  king:revert("summoner")
  king.health.now = king.health.max
  light_crystals(king)
end)
