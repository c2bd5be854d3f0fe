# Raids come by themselves, or when staff say /raid NAME.

reedling raid:
  raid:
    every: 6h
    margin: 1h
    steps:
      - announcement: Drums sound from the fen. The reedlings are gathering.
      - {after: 30s, announcement: Reedlings are marching on the hunters' lodge!}
      - {after: 30s, creature: reedling, count: 4, count_most: 6, at: [140, 103, 7], to: [145, 109, 7]}
      - {after: 60s, creature: reedling elder, at: [144, 106, 7]}
