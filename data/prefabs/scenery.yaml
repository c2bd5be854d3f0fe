# What stands in streets, harbours, temples and tombs.

well:
  extends: base obstacle
  item: 164
  name: {article: a, text: well}
  fluid_source: water

fountain:
  extends: base obstacle
  item: 860
  name: {article: a, text: fountain}
  fluid_source: water
  animated: true

# The map gives each one its `inscription`.
sign:
  extends: base obstacle
  item: 167
  name: {article: a, text: sign}
  signboard: true
smithy sign: {extends: sign, item: 861}
apothecary sign: {extends: sign, item: 862}
inn sign: {extends: sign, item: 863}
bank sign: {extends: sign, item: 864}
depot sign: {extends: sign, item: 865}
bakery sign: {extends: sign, item: 866}

fruit stall:
  extends: base obstacle
  item: 867
  name: {article: a, text: market stall}
greens stall: {extends: fruit stall, item: 868}

# These two reach over the tile to their west.
cart:
  extends: base obstacle
  item: 869
  name: {article: a, text: cart}

rowing boat:
  extends: base obstacle
  item: 870
  name: {article: a, text: rowing boat}

mooring post:
  extends: base obstacle
  item: 871
  name: {article: a, text: mooring post}

altar:
  extends: base furniture
  item: 163
  name: {article: an, text: altar}
  description: A lark in flight is carved into its front.

pillar:
  extends: base wall
  item: 145
  name: {article: a, text: pillar}
stone pillar: {extends: pillar, item: 872}

broken pillar:
  extends: base obstacle
  item: 873
  name: {article: a, text: broken pillar}

statue:
  extends: base wall
  item: 874
  name: {article: a, text: statue}
stone statue: {extends: statue, item: 875}

gravestone:
  extends: base obstacle
  item: 876
  name: {article: a, text: gravestone}

sarcophagus:
  extends: base obstacle
  item: 877
  name: {article: a, text: sarcophagus}

throne:
  extends: base obstacle
  item: 878
  name: {article: a, text: throne}

# These go on the water south of a jetty or a quay, and the last on the water east of one.
jetty piles:
  extends: base border
  item: 879
  name: {article: a, text: jetty}

quay south:
  extends: base border
  item: 880
  name: {article: a, text: quay}
quay east: {extends: quay south, item: 881}
