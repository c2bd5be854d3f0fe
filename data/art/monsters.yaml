# Monsters and animals, by `look`. The kinds are in creatures/kinds/, and the pieces of a person in creatures/doll/.
outfits:
  1: {draw: creatures.beasts.walker, frames: 5, with: {kind: hare}}
  2: {draw: creatures.beasts.walker, frames: 5, with: {kind: scuttler}}
  3: {draw: creatures.beasts.walker, frames: 5, with: {kind: adder}}
  4: {draw: creatures.beasts.walker, frames: 5, with: {kind: hound}}
  5: {draw: creatures.beasts.walker, frames: 5, with: {kind: reedling}}
  6: {draw: creatures.beasts.walker, frames: 5, with: {kind: reedling elder}}
  7: {draw: creatures.beasts.walker, frames: 5, with: {kind: lurker}}
  8: {draw: creatures.spiders.spider, frames: 5, with: {size: 0.52, shell: purple, legs: purple}}   # broodling
  9:   # barrow guard
    draw: creatures.people.person
    frames: 5
    with: {wears: [skull, horned helm, ribs, arm bones, leg bones, rusty axe, buckler in teal]}
  10: {draw: creatures.beasts.walker, frames: 5, with: {kind: wisp}}   # grave light
  11: {draw: creatures.spiders.spider, frames: 5, with: {size: 1, shell: purple, legs: slate}}   # brood mother
  12: {draw: creatures.king.king, frames: 5}
  13: {draw: creatures.drake.drake, frames: 5}
  14: {draw: creatures.beasts.walker, frames: 5, with: {kind: rat}}
  15: {draw: creatures.beasts.walker, frames: 5, with: {kind: crab}}
  16: {draw: creatures.beasts.walker, frames: 5, with: {kind: boar}}
  17: {draw: creatures.beasts.walker, frames: 5, with: {kind: bat}}
  18:   # bandit
    draw: creatures.people.person
    frames: 5
    with:
      wears: [face, mask in slate, short hair in darkwood, headscarf, jerkin in wood and red, bare arms in slate,
              trousers in slate and wood, knife]
  19:   # bandit archer
    draw: creatures.people.person
    frames: 5
    with:
      wears: [face, mask, hood in slate, jerkin in wood and slate, sleeves in slate, trousers in moss and wood,
              bow, quiver]
  20: {draw: creatures.beasts.walker, frames: 5, with: {kind: imp}}
  21: {draw: creatures.beasts.walker, frames: 5, with: {kind: sheep}}
  22: {draw: creatures.beasts.walker, frames: 5, with: {kind: hen}}
