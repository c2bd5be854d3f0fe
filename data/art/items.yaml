# Money, tools, bags and papers, and what is spilt. items/kit.lua says how their pixel maps are written.
items:
  coin: {draw: items.coins.heap, with: {face: round, ramp: gold}}
  platinum coin: {draw: items.coins.heap, with: {face: holed, ramp: steel}}
  crystal coin: {draw: items.coins.heap, with: {face: cut, ramp: ice}}

  key: {draw: items.tools.brass_key}
  rope: {draw: items.tools.rope}
  shovel: {draw: items.tools.shovel}
  pick: {draw: items.tools.pick}
  torch: {draw: items.tools.torch, with: {state: fresh}}
  lit torch: {draw: items.tools.torch, with: {state: lit}, frames: 6, frame_time: 110ms}
  burnt torch: {draw: items.tools.torch, with: {state: burnt}}

  bag: {draw: items.baggage.bag}
  backpack: {draw: items.baggage.backpack}
  banner: {draw: items.baggage.banner}

  book: {draw: items.papers.book}
  letter: {draw: items.papers.letter}

  vial: {draw: items.liquids.vial}
  splash: {draw: items.liquids.puddle, with: {age: 1}}
  small splash: {draw: items.liquids.puddle, with: {age: 2}}
  stain: {draw: items.liquids.puddle, with: {age: 3}}
