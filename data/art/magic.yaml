# Runes, and what they leave on the ground.
items:
  blank rune: {draw: items.runes.rune, with: {stone: pebble}}
  spark rune: {draw: items.runes.rune, with: {stone: shard, glyph: bolt, ramp: blue}}
  doom rune: {draw: items.runes.rune, with: {stone: shard, rock: slate, glyph: skull, ramp: purple}}
  renewal rune: {draw: items.runes.rune, with: {stone: arch, rock: marble, glyph: cross, ramp: teal}}
  shackle rune: {draw: items.runes.rune, with: {stone: pebble, rock: slate, glyph: links, ramp: gold}}
  charm rune: {draw: items.runes.rune, with: {stone: pebble, rock: marble, glyph: heart, ramp: pink}}
  firestorm rune: {draw: items.runes.rune, with: {stone: wheel, rock: brick, glyph: sun, ramp: fire}}
  flame rune: {draw: items.runes.rune, with: {stone: wedge, rock: sand, glyph: flame, ramp: fire}}
  miasma rune: {draw: items.runes.rune, with: {stone: wedge, rock: bone, glyph: bubbles, ramp: green}}
  static rune: {draw: items.runes.rune, with: {stone: wedge, glyph: waves, ramp: purple}}
  barrier rune: {draw: items.runes.rune, with: {stone: brick, rock: steel, glyph: wall, ramp: ice}}
  bramble rune: {draw: items.runes.rune, with: {stone: brick, rock: earth, glyph: thorn, ramp: leaf}}

  fire field: {draw: effects.fields.fire, with: {height: 26}, frames: 6, frame_time: 110ms}
  low fire: {draw: effects.fields.fire, with: {height: 14}, frames: 6, frame_time: 110ms}
  embers: {draw: effects.fields.fire, with: {height: 0}, frames: 6, frame_time: 200ms}
  poison field: {draw: effects.fields.gas, frames: 6, frame_time: 180ms}
  energy field: {draw: effects.fields.energy, frames: 6, frame_time: 100ms}
  barrier: {draw: effects.fields.barrier, frames: 8, frame_time: 120ms}
  brambles: {draw: effects.fields.brambles}
