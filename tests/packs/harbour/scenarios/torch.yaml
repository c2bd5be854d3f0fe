name: A lit torch burns down
# Sooner than in the game, so that this runs on the real clock too.
prefabs:
  lit torch: {decays: {after: 5s}}
players:
  Ann: {wears: torch}
steps:
  - use: torch
  - {expect: Ann, wears: lit torch}
  - wait: 5s
  - {expect: Ann, wears: 0 lit torch, holds: burnt torch}
