# What is looted, found and asked for.
items:
  rat tail: {draw: items.spoils.tail}
  crab claw: {draw: items.spoils.claw}
  boar tusk: {draw: items.spoils.tusk}
  bat wing: {draw: items.spoils.wing}
  hound pelt: {draw: items.spoils.pelt}
  spider silk: {draw: items.spoils.silk}
  grave dust: {draw: items.spoils.dust}
  drake scale: {draw: items.spoils.scale}

  pearl: {draw: items.treasures.pearl}
  ruby: {draw: items.treasures.ruby}
  emerald: {draw: items.treasures.emerald}
  sapphire: {draw: items.treasures.sapphire}
  ancient coin: {draw: items.treasures.ancient_coin}
  silver goblet: {draw: items.treasures.goblet}

  egg: {draw: items.food.egg}
  carrot: {draw: items.food.carrot}
  pie: {draw: items.food.pie}

  bell clapper: {draw: items.treasures.clapper}
  lighthouse lens: {draw: items.treasures.lens}
  crown: {draw: items.treasures.crown}
  moonflower: {draw: items.treasures.moonflower}
  sealed scroll: {draw: items.papers.scroll}
  map: {draw: items.papers.map}

  iron key: {draw: items.tools.iron_key}
  bone key: {draw: items.tools.bone_key}
