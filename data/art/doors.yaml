# Doors and gates.
items:
  door: {draw: building.doors.door, with: {frame: darkwood, boards: wood}}
  open door: {draw: building.doors.door, with: {frame: darkwood, boards: wood, open: true}}
  locked door: {draw: building.doors.door, with: {frame: darkwood, boards: wood, badge: lock}}
  door north-south: {draw: building.doors.door, with: {frame: darkwood, boards: wood, turned: true}}
  open door north-south: {draw: building.doors.door, with: {frame: darkwood, boards: wood, open: true, turned: true}}
  locked door north-south: {draw: building.doors.door, with: {frame: darkwood, boards: wood, badge: lock, turned: true}}

  level door: {draw: building.doors.door, with: {frame: stone, boards: red, metal: gold, badge: chevrons}}
  open level door: {draw: building.doors.door, with: {frame: stone, boards: red, metal: gold, badge: chevrons, open: true}}
  level door north-south: {draw: building.doors.door, with: {frame: stone, boards: red, metal: gold, badge: chevrons, turned: true}}
  open level door north-south: {draw: building.doors.door, with: {frame: stone, boards: red, metal: gold, badge: chevrons, open: true, turned: true}}

  quest door: {draw: building.doors.door, with: {frame: stone, boards: purple, badge: seal}}
  open quest door: {draw: building.doors.door, with: {frame: stone, boards: purple, badge: seal, open: true}}
  quest door north-south: {draw: building.doors.door, with: {frame: stone, boards: purple, badge: seal, turned: true}}
  open quest door north-south: {draw: building.doors.door, with: {frame: stone, boards: purple, badge: seal, open: true, turned: true}}

  portcullis: {draw: building.doors.portcullis, with: {frame: stone}}
  portcullis north-south: {draw: building.doors.portcullis, with: {frame: stone, turned: true}}
  raised portcullis: {draw: building.doors.portcullis, with: {frame: stone, open: true}}
  raised portcullis north-south: {draw: building.doors.portcullis, with: {frame: stone, open: true, turned: true}}
