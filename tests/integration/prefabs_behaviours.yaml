# For the behaviours of items. Ids from 300.
small thing: {movable: true, portable: true}

ice: {extends: small thing, item: 300, decays: {after: 60s, into: slush}}
slush: {extends: small thing, item: 301, decays: {after: 10s}}
carcass: {item: 302, container: 4, decays: {after: 10s, into: old carcass}}
old carcass: {item: 303, container: 4, decays: {after: 10s, into: bones}}
bones: {item: 304}
timed amulet: {extends: small thing, item: 305, name: {text: amulet, article: an}, wearable: neck, shows_time: true}
amulet: {extends: timed amulet, when_worn: live amulet, keeps_time: true}
live amulet: {extends: timed amulet, item: 306, when_removed: amulet, decays: 60s}
torch: {extends: small thing, item: 307, lever: lit torch, keeps_time: true}
lit torch: {extends: small thing, item: 308, lever: torch, decays: {after: 60s, into: slush}}

penny: {extends: small thing, item: 310, name: {text: penny, article: a, plural: pence}, stackable: true, weight: 10, coin: 1}
shilling: {extends: penny, item: 311, coin: 100}
crown: {extends: penny, item: 312, coin: 10000}

flask: {extends: small thing, item: 320, vessel: true, tool: true}
pond: {extends: ground, item: 321, blocks_walking: true, fluid_source: water, trash: 2}
bank: {item: 322, layer: 1}
splash: {item: 323, layer: 2, splash: true, decays: {after: 45s, into: stain}}
stain: {item: 324, layer: 2, splash: true, decays: 45s}
dustbin: {item: 325, blocks_walking: true, trash: true}

door: {item: 330, name: {text: door, article: a}, layer: 2, blocks_walking: true, door: {closed: door, open: open door, locked: locked door}}
open door: {extends: door, item: 331, layer: 3, blocks_walking: false, door: open}
locked door: {extends: door, item: 332, door: locked}
key: {extends: small thing, item: 333, name: {text: key, article: a}, key: true, tool: true}
gate: {extends: door, item: 334, level_door: true, door: {closed: gate, open: open gate}}
open gate: {extends: gate, item: 335, layer: 3, blocks_walking: false, door: open}
sealed door: {extends: door, item: 336, quest_door: true, door: {closed: sealed door, open: unsealed door}}
unsealed door: {extends: sealed door, item: 337, layer: 3, blocks_walking: false, door: open}
coffer: {item: 338, container: 8, movable: true}
purse: {extends: small thing, item: 339, name: {text: purse, article: a}, container: 4, contains: [key]}

rope: {extends: small thing, item: 340, rope: true, tool: true}
rope spot: {extends: ground, item: 341, rope_spot: true}
shovel: {extends: small thing, item: 342, digs: shovel, tool: true}
pick: {extends: shovel, item: 343, digs: pick}
stones: {extends: ground, item: 344, diggable: pit}
pit: {extends: hole, item: 345, decays: {after: 60s, into: stones}}
chair: {item: 346, movable: true, rotatable: turned chair}
turned chair: {extends: chair, item: 347, rotatable: chair}
