map:
  legend: {".": grass, M: [grass, mailbox], L: [grass, locker]}
  floors:
    7: |
      MaL
      .b.
scenarios:
  - name: A labelled parcel reaches someone who is away
    players:
      Ann: {at: a, carries: [{prefab: parcel, label: gift, contains: [label, apple]}]}
      Bob: b
    steps:
      - log_out: Bob
      - {write: Bob, on: {prefab: label}}
      - {move: gift, to: M}
      - wait: 1s
      - {expect: M, holds: 0 parcel}
      - log_in: Bob
      - {expect: gift, is: stamped parcel, at: b, holds: 1 apple}
