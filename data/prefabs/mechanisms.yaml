# Things that react. Each state is a prefab that names the other. Item ids 200 to 219.

lever:
  extends: base fixture
  item: 200
  name: {article: a, text: lever}
  lever: {flipped: pulled lever}

pulled lever:
  extends: lever
  item: 201
  lever: {flipped: lever}

pressure switch:
  extends: base ground
  item: 202
  name: {article: a, text: pressure switch}
  ground: {slowness: 100}
  pressure_switch: {pressed: pressed switch, released: pressure switch}

pressed switch:
  extends: pressure switch
  item: 203

door:
  extends: base wall
  item: 204
  name: {article: a, text: closed door}
  door: {state: closed, closed: door, open: open door, locked: locked door}

open door:
  extends: base overhead
  item: 205
  name: {article: an, text: open door}
  door: {state: open, closed: door, open: open door, locked: locked door}

# The map gives each one an `action`, which its key must have too.
locked door:
  extends: door
  item: 206
  door: {state: locked}

# The map gives each one an `action`: 1000 and the level.
level door:
  extends: base wall
  item: 207
  name: {article: a, text: veterans' door}
  door: {state: closed, closed: level door, open: open level door}
  level_door: true

open level door:
  extends: base overhead
  item: 208
  name: {article: a, text: veterans' door}
  door: {state: open, closed: level door, open: open level door}
  level_door: true

# The map gives each one an `action`: the quest.
quest door:
  extends: base wall
  item: 209
  name: {article: a, text: sealed door}
  door: {state: closed, closed: quest door, open: open quest door}
  quest_door: true

open quest door:
  extends: base overhead
  item: 210
  name: {article: an, text: unsealed door}
  door: {state: open, closed: quest door, open: open quest door}
  quest_door: true
