# What stands in a harbour town.
items:
  harbour bell: {draw: furniture.waterfront.bell}
  fishing smack: {draw: furniture.waterfront.smack, pattern: [2, 1]}
  drying net: {draw: furniture.waterfront.net}
  flower tub: {draw: furniture.waterfront.tub}
  bread stall: {draw: furniture.trade.stall, with: {cloth: gold, wares: [sand, copper]}}
  fish stall: {draw: furniture.trade.stall, with: {cloth: blue, wares: [steel, ice]}}
