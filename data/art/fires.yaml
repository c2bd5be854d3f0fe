# Things that burn.
items:
  lamp: {draw: furniture.fires.lamp}
  brazier: {draw: furniture.fires.brazier, frames: 4, frame_time: 150ms}
  wall torch: {draw: furniture.fires.sconce, frames: 4, frame_time: 150ms}
  wall torch north-south: {draw: furniture.fires.sconce, with: {turned: true}, frames: 4, frame_time: 150ms}
  campfire: {draw: furniture.fires.campfire, frames: 4, frame_time: 150ms}
  fireplace: {draw: furniture.fires.hearth, with: {ramp: stone, mantel: wood}, frames: 4, frame_time: 150ms}
  forge: {draw: furniture.fires.hearth, with: {ramp: brick, mantel: slate}, frames: 4, frame_time: 150ms}
  cauldron: {draw: furniture.fires.cauldron, frames: 4, frame_time: 150ms}
  candles: {draw: furniture.fires.candles, frames: 4, frame_time: 200ms}
