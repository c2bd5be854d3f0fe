# The islanders, by `look`. The pieces are in creatures/doll/.
outfits:
  150:   # guide
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, beard, short hair, wide hat in moss, tunic, cloak in legs, sleeves, trousers, lantern]}
  151:   # priest
    draw: creatures.people.person
    frames: 5
    with: {wears: [soft face, long hair, mitre, gown, robe, wide sleeves, trousers, sun staff]}
  152:   # shopkeeper
    draw: creatures.people.person
    frames: 5
    with: {wears: [soft face, bun, bodice, skirt, apron, bare arms, trousers, basket]}
  153:   # banker
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, spectacles, bald pate, waistcoat, sleeves in marble, trousers, ledger]}
  154:   # ferryman
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, beard, short hair, wool cap, jersey, bare arms, trousers, oar]}
  155:   # smith
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, beard, bald pate, tunic, apron in darkwood, bare arms, trousers, hammer]}
  156:   # herbalist
    draw: creatures.people.person
    frames: 5
    with: {wears: [soft face, long hair, pointed hat in legs, bodice, skirt, wide sleeves, trousers, broom]}
  157:   # innkeeper
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, moustache, short hair, waistcoat, apron, bare arms in marble, trousers, tankard]}
  158:   # town guard
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, moustache, short hair, kettle hat, tabard, mail sleeves, trousers, spear, kite shield]}
  159:   # hunter
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, short hair, hunting cap, feather, jerkin, mantle, sleeves, trousers, bow, quiver]}
  160:   # farmer
    draw: creatures.people.person
    frames: 5
    with: {wears: [face, short hair, wide hat in straw, tunic, bare arms, trousers, pitchfork]}
