# Houses and what is in them. Item ids 440 to 449.

# On each tile of a house, its doorway too. The map gives each one its house's number.
house zone:
  extends: protection zone

# In front of the door. The map gives each one its `house_entry`.
house entry:
  extends: base zone

# Put a "bed foot" south of it.
bed head:
  extends: base obstacle
  item: 440
  name: {article: a, text: bed}
  bed: {other_half: south, occupied: occupied bed head}

occupied bed head:
  extends: bed head
  item: 441

bed foot:
  extends: bed head
  item: 442
  bed: {other_half: north, occupied: occupied bed foot}

occupied bed foot:
  extends: bed foot
  item: 443

# It is only ever seen in a trade window.
house deed:
  extends: base loose item
  item: 444
  name: {article: a, text: house deed}

wrapped furniture:
  extends: base loose item
  item: 445
  name: {article: a, text: bundle of furniture, plural: bundles of furniture}
  weight: 2500
