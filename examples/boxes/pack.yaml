name: Boxes

settings:
  login: {greeting: "Step on a pad to begin. You can say /undo, /restart, /leave and /scores."}

world:
  towns:
    - {id: 1, name: Hall, temple: [100, 100, 7]}
  light: {level: 255, colour: 215}
  rooms: true
  records: true
