# Things that react. Each state is a prefab that names the other.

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
