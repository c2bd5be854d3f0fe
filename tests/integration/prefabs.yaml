# What the scenes of the integration tests are made of.
ground: {layer: 0, ground: 150}
grass: {extends: ground, item: 100, name: grass}
road: {extends: ground, item: 101, name: road, ground: 100}
wall: {item: 102, name: {text: wall, article: a}, layer: 2, blocks_walking: true}
arch: {item: 103, name: {text: arch, article: an}, layer: 3}
hole: {extends: ground, item: 104, name: {text: hole, article: a}, floor_change: down}
stairs: {item: 105, name: stairs, layer: 2, floor_change: north}
ladder: {item: 106, name: {text: ladder, article: a}, layer: 2, ladder: true}
grate: {extends: ground, item: 107, name: {text: grate, article: a}, grate: true}
portal: {item: 108, name: {text: portal, article: a}, layer: 3, teleport: true, animated: true}
lever: {item: 109, name: {text: lever, article: a}, lever: pulled lever}
pulled lever: {extends: lever, item: 110, lever: lever}
switch: {extends: ground, item: 111, pressure_switch: {pressed: pressed switch, released: switch}}
pressed switch: {extends: switch, item: 112}
crate: {item: 113, name: {text: crate, article: a}, has_height: true}
sign: {item: 114, name: {text: sign, article: a}, layer: 2, signboard: true}
coin: {item: 115, name: {text: coin, article: a}, stackable: true, portable: true, weight: 10}
vial: {item: 116, name: {text: vial, article: a}, vessel: true, portable: true, weight: 180, description: It is cracked.}
bag: {item: 117, name: {text: bag, article: a}, container: 8, portable: true, weight: 800}
doorstep: {extends: ground, item: 118, no_sharing: true}

safe: {layer: 9, protection_zone: true}
trap: {layer: 9, no_logout_zone: true}

creature: {layer: 4, health: {now: 150, max: 150}}
player: {extends: creature, creature: player, level: 8, outfit: 128, capacity: 400}
rat: {extends: creature, creature: monster, name: {text: rat, article: a}, speed: 150, outfit: 21}
