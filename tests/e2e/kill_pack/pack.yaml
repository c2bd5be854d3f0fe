# The kill trial's world. Its times are short, so that kills fall on all that there is.
extends: ../../packs/harbour

settings:
  net: {connects_per_minute: 0, messages_per_second: 100000}
  use: {delay: 0}
  flood: {lines: 0}
  store: {linger: 0, fold_interval: 300ms, checkpoint_interval: 2s, retention: 4s}
  houses: {price_per_tile: 1, rent_period: 100ms, grace: 20ms, slice_items: 1}
  market: {lasts: 2s, fee_min: 1, fee_max: 1, piles_delivered_max: 1, history_max: 5}
