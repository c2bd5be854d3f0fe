# What players wear and ride, by `look`. The pieces are in creatures/doll/.
outfits:
  128:   # wanderer, male
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [face, short hair, tunic, sleeves, trousers, scarf]
      addons: [[wide hat], [staff, pack]]
  129:   # pathfinder, male
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [face, hood, jerkin, sleeves, trousers]
      addons: [[feather], [bow, quiver]]
  130:   # warden, male
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [face, beard, short hair, helm, tabard, mail sleeves, trousers]
      addons: [[crest], [spear, buckler]]
  131:   # mage, male
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [face, beard, short hair, pointed hat, gown, robe, wide sleeves, trousers]
      addons: [[orb staff], [cloak in legs, mantle]]
  132:   # knight, male
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [face, great helm, plume, plate, pauldrons, mail sleeves, trousers]
      addons: [[cloak], [sword, kite shield]]
  136:   # wanderer, female
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [soft face, long hair, bodice, kilt, sleeves, trousers]
      addons: [[wide hat], [staff, pack]]
  137:   # pathfinder, female
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [soft face, ponytail, jerkin, kilt, scarf in body, sleeves, trousers]
      addons: [[hunting cap in body, feather], [bow, quiver]]
  138:   # warden, female
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [soft face, long hair, helm, tabard, kilt, mail sleeves, trousers]
      addons: [[crest], [spear, buckler]]
  139:   # mage, female
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [soft face, long hair, pointed hat, gown, robe, wide sleeves, trousers]
      addons: [[orb staff], [cloak in legs, mantle]]
  140:   # knight, female
    draw: creatures.people.person
    frames: 5
    addons: 2
    riding: true
    with:
      wears: [soft face, ponytail, winged circlet, plate, pauldrons, kilt, mail sleeves, trousers]
      addons: [[cloak], [sword, kite shield]]

  200: {draw: creatures.beasts.walker, frames: 5, with: {kind: pony}}
