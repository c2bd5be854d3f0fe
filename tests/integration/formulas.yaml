# Worked cases of the default rules' formulas, by formula. Speeds are in full units: 220 at level 1.
stack_order:
  - {arrivals: [ground grass, loose coin, creature Ann, bottom splash, loose sword, creature Bob, border edge, top arch], expected: [ground grass, border edge, bottom splash, top arch, creature Ann, creature Bob, loose sword, loose coin]}
can_see:
  - {viewer: [100, 100, 7], target: [109, 107, 7], expected: true}
  - {viewer: [100, 100, 7], target: [91, 100, 7], expected: false}
  - {viewer: [100, 100, 7], target: [110, 108, 6], expected: true}
  - {viewer: [100, 100, 7], target: [92, 94, 6], expected: false}
  - {viewer: [100, 100, 7], target: [100, 100, 8], expected: false}
  - {viewer: [100, 100, 8], target: [100, 100, 6], expected: true}
  - {viewer: [100, 100, 9], target: [108, 100, 11], expected: false}
health_percent:
  - {health: 1, max: 1000, expected: 1}
  - {health: 92, max: 185, expected: 50}
base_speed:
  - {level: 1, expected: 220}
  - {level: 8, expected: 234}
step_ms:
  - {speed: 220, ground: 100, diagonal: false, expected: 400}
  - {speed: 220, ground: 150, diagonal: false, expected: 550}
  - {speed: 220, ground: 150, diagonal: true, expected: 1650}
  - {speed: 268, ground: 100, diagonal: false, expected: 350}
  - {speed: 270, ground: 100, diagonal: false, expected: 300}
  - {speed: 1182, ground: 100, diagonal: false, expected: 150}
  - {speed: 1184, ground: 100, diagonal: false, expected: 100}
  - {speed: 80, ground: 150, diagonal: false, expected: 1550}
  - {speed: 419, ground: 160, diagonal: false, expected: 350}
step_ms_linear:
  - {speed: 220, ground: 100, diagonal: false, expected: 500}
  - {speed: 300, ground: 150, diagonal: false, expected: 500}
  - {speed: 418, ground: 160, diagonal: true, expected: 1200}
floor_up:
  - {position: [100, 100, 7], flags: [north], expected: [100, 99, 6]}
  - {position: [100, 100, 7], flags: [far_east], expected: [102, 100, 6]}
floor_down:
  - {position: [100, 100, 6], flags_below: [north], expected: [100, 101, 7]}
  - {position: [100, 100, 7], flags_below: [], expected: [100, 100, 8]}
sight_line:
  - {from: [10, 10, 7], to: [11, 11, 7], expected: []}
  - {from: [10, 10, 7], to: [15, 12, 7], expected: [[11, 10, 7], [12, 10, 7], [13, 11, 7], [14, 11, 7]]}
  - {from: [15, 12, 7], to: [10, 10, 7], expected: [[11, 10, 7], [12, 10, 7], [13, 11, 7], [14, 11, 7]]}
  - {from: [10, 10, 7], to: [13, 4, 7], expected: [[12, 5, 7], [12, 6, 7], [11, 7, 7], [11, 8, 7], [10, 9, 7]]}
