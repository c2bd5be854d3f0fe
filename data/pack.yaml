# The default pack. docs/packs.md describes every file here.
name: Larkholm
extends: components/staff

settings:
  # Everybody has all of the game. With false, premium takes an account with time left.
  premium: {free: true}

world:
  # New characters start at the temple of the first town.
  towns:
    - {id: 1, name: Larkholm, temple: [100, 100, 7]}
