# Things that react, with a picture for each state.
items:
  lever: {draw: furniture.street.lever}
  pulled lever: {draw: furniture.street.lever, with: {pulled: true}}
  pressure switch: {draw: ground.openings.plate, with: {sheet: cellar}}
  pressed switch: {draw: ground.openings.plate, with: {sheet: cellar, pressed: true}}
