# The wharf east of the jetty: two houses and a guildhall on stilts. It is laid over island.yaml's water.
origin: [101, 117]

legend:
  "~": water
  "H": jetty
  "B": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "1": [wooden floor, {prefab: house zone, house_zone: 1}]
  "2": [wooden floor, {prefab: house zone, house_zone: 2}]
  "3": [wooden floor, {prefab: house zone, house_zone: 3}]

floors:
  7: |
    HHHHHHHHHHHHHHHH
    ~BB1BBB2BBBw3wBB
    ~B111B222B33333B
    ~w111B222B33333w
    ~B111B222B33333B
    ~BBwBBBwBBBwBwBB

place:
  - {at: [104, 117, 7], prefab: house entry, house_entry: {house: 1, name: Gull Cottage, town: 1, rent: 200}}
  - {at: [104, 118, 7], prefab: door, house_door: 1}
  - {at: [103, 120, 7], prefab: bed head}
  - {at: [103, 121, 7], prefab: bed foot}
  - {at: [105, 121, 7], prefab: chest}

  - {at: [108, 117, 7], prefab: house entry, house_entry: {house: 2, name: Tern Cottage, town: 1, rent: 200}}
  - {at: [108, 118, 7], prefab: door, house_door: 1}
  - {at: [107, 120, 7], prefab: bed head}
  - {at: [107, 121, 7], prefab: bed foot}
  - {at: [109, 121, 7], prefab: table}
  - {at: [109, 120, 7], prefab: chair}

  - at: [113, 117, 7]
    prefab: house entry
    house_entry: {house: 3, name: Heron Hall, town: 1, rent: 1000, is_guildhall: true}
  - {at: [113, 118, 7], prefab: door, house_door: 1}
  - {at: [111, 120, 7], prefab: bed head}
  - {at: [111, 121, 7], prefab: bed foot}
  - {at: [115, 120, 7], prefab: bed head}
  - {at: [115, 121, 7], prefab: bed foot}
  - {at: [113, 121, 7], prefab: table}
