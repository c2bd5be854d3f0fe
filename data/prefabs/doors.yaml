# Doors. Each state is a prefab that names the others, and a dressed map turns those in north-south walls.

door:
  extends: base wall
  item: 204
  name: {article: a, text: closed door}
  door: {state: closed, closed: door, open: open door, locked: locked door}
  joins: {north: door north-south}

open door:
  extends: base overhead
  item: 205
  name: {article: an, text: open door}
  door: {state: open, closed: door, open: open door, locked: locked door}
  joins: {north: open door north-south}

# The map gives each one an `action`, which its key must have too.
locked door:
  extends: door
  item: 206
  door: {state: locked}
  joins: {north: locked door north-south}

door north-south:
  extends: door
  item: 770
  door: {closed: door north-south, open: open door north-south, locked: locked door north-south}

open door north-south:
  extends: open door
  item: 771
  door: {closed: door north-south, open: open door north-south, locked: locked door north-south}

locked door north-south:
  extends: locked door
  item: 772
  door: {closed: door north-south, open: open door north-south, locked: locked door north-south}

# The map gives each one an `action`: 1000 and the level.
level door:
  extends: base wall
  item: 207
  name: {article: a, text: veterans' door}
  door: {state: closed, closed: level door, open: open level door}
  level_door: true
  joins: {north: level door north-south}

open level door:
  extends: base overhead
  item: 208
  name: {article: a, text: veterans' door}
  door: {state: open, closed: level door, open: open level door}
  level_door: true
  joins: {north: open level door north-south}

level door north-south:
  extends: level door
  item: 773
  door: {closed: level door north-south, open: open level door north-south}

open level door north-south:
  extends: open level door
  item: 774
  door: {closed: level door north-south, open: open level door north-south}

# The map gives each one an `action`: the quest.
quest door:
  extends: base wall
  item: 209
  name: {article: a, text: sealed door}
  door: {state: closed, closed: quest door, open: open quest door}
  quest_door: true
  joins: {north: quest door north-south}

open quest door:
  extends: base overhead
  item: 210
  name: {article: an, text: unsealed door}
  door: {state: open, closed: quest door, open: open quest door}
  quest_door: true
  joins: {north: open quest door north-south}

quest door north-south:
  extends: quest door
  item: 775
  door: {closed: quest door north-south, open: open quest door north-south}

open quest door north-south:
  extends: open quest door
  item: 776
  door: {closed: quest door north-south, open: open quest door north-south}

# Nobody can open it by hand: a rule turns it into the raised one.
portcullis:
  extends: base obstacle
  item: 777
  name: {article: a, text: portcullis}
  joins: {north: portcullis north-south}
portcullis north-south: {extends: portcullis, item: 778}

raised portcullis:
  extends: base overhead
  item: 779
  name: {article: a, text: raised portcullis}
  joins: {north: raised portcullis north-south}
raised portcullis north-south: {extends: raised portcullis, item: 780}
