# Food and potions.
items:
  apple: {draw: items.food.apple}
  cheese: {draw: items.food.cheese}
  bread: {draw: items.food.bread}
  fish: {draw: items.food.fish}
  mushroom: {draw: items.food.mushroom}
  ham: {draw: items.food.ham}
  meat: {draw: items.food.meat}
  drake steak: {draw: items.food.drake_steak}

  empty flask: {draw: items.liquids.empty_flask}
  health potion: {draw: items.liquids.round_flask}
  strong health potion: {draw: items.liquids.great_flask}
  mana potion: {draw: items.liquids.cone_flask}
  antidote: {draw: items.liquids.square_bottle}
