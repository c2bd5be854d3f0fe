# Those who only walk about and talk.

town guard:
  extends: base npc
  name: Town Guard
  description: a guard of the town
  outfit: {look: 158, head: 96, body: 88, legs: 114, feet: 114}
  brain: {roams: 1, wanders_every: 8s}
  conversation:
    greeting: Going out, $name? Ask me the {way}.
    keywords:
      - words: [way, job, help]
        say: North is the farm, west the strand, east the dunes and the moor. The farther you go, the worse it bites.

docker:
  extends: base npc
  name: Wick
  description: Wick, who works the quay
  outfit: {look: 128, head: 77, body: 40, legs: 124, feet: 114}
  brain: {roams: 3}
  conversation:
    greeting: Mind your back, $name. Looking for {work}?
    keywords:
      - words: [work, job, help]
        say: None here. But some crates never reach the depot, and the sewers end right under this quay.

gardener:
  extends: base npc
  name: Tansy
  description: Old Tansy, the gardener
  outfit: {look: 160, head: 19, body: 82, legs: 116, feet: 115}
  brain: {roams: 3, wanders_every: 6s}
  conversation:
    greeting: Off the cabbages, $name. Come about a {house}?
    keywords:
      - words: [house, job, help]
        say: Stand at a door and say !house for its price. The rent comes out of your bank.
