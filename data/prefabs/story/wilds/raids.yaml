# Raids come by themselves, or when staff say /raid NAME.

reedling raid:
  raid:
    every: 3h
    margin: 1h
    steps:
      - announcement: Drums sound from the fen. The reedlings are gathering.
      - {after: 30s, announcement: Reedlings are marching on the hunters' lodge!}
      - {after: 30s, creature: reedling, count: 4, count_most: 6, at: [150, 105, 7], to: [156, 111, 7]}
      - {after: 90s, announcement: Their elder has come to lead them.}
      - {after: 90s, creature: reedling elder, at: [154, 108, 7]}
