name: A new character gets through the sewers to the cache, and out by the ladder
marks:
  cache: [97, 117, 8]
  ladder: [93, 113, 8]
players: {Ann: }
steps:
  - {go_to: [111, 108, 8], fights: true}
  - {go_to: cache, fights: true}
  - use: cache
  - {expect: Ann, holds: [cap, boots, health potion]}
  - {go_to: ladder, fights: true}
  - use: ladder
  - {expect: Ann, at: [93, 114, 7]}
