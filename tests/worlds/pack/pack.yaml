# Harbour with a house and a locker, and words by which a character gets what a transfer must carry or refuse.
extends: ../../packs/harbour

settings:
  flood: {lines: 0}
  market: {needs_premium: false}
  premium: {free: false}
