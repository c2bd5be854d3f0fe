# Hipped roofs.
items:
  roof: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south]}}
  chimney: {draw: building.roofs.chimney}

  tiled eaves north: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north], eaves: true}}
  tiled eaves east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [east], eaves: true}}
  tiled eaves south: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south], eaves: true}}
  tiled eaves west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [west], eaves: true}}
  tiled corner north-east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, east], eaves: true}}
  tiled corner south-east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south, east], eaves: true}}
  tiled corner south-west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south, west], eaves: true}}
  tiled corner north-west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, west], eaves: true}}
  tiled slope north: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north]}}
  tiled slope east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [east]}}
  tiled slope south: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south]}}
  tiled slope west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [west]}}
  tiled hip north-east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, east]}}
  tiled hip south-east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south, east]}}
  tiled hip south-west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [south, west]}}
  tiled hip north-west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, west]}}
  tiled ridge east-west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, south]}}
  tiled ridge north-south: {draw: building.roofs.roof, with: {covering: tiles, slopes: [west, east]}}
  tiled ridge end north: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, east, west]}}
  tiled ridge end east: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, east, south]}}
  tiled ridge end south: {draw: building.roofs.roof, with: {covering: tiles, slopes: [east, south, west]}}
  tiled ridge end west: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, south, west]}}
  tiled peak: {draw: building.roofs.roof, with: {covering: tiles, slopes: [north, east, south, west]}}

  thatched eaves north: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north], eaves: true}}
  thatched eaves east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [east], eaves: true}}
  thatched eaves south: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south], eaves: true}}
  thatched eaves west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [west], eaves: true}}
  thatched corner north-east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, east], eaves: true}}
  thatched corner south-east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south, east], eaves: true}}
  thatched corner south-west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south, west], eaves: true}}
  thatched corner north-west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, west], eaves: true}}
  thatched slope north: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north]}}
  thatched slope east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [east]}}
  thatched slope south: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south]}}
  thatched slope west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [west]}}
  thatched hip north-east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, east]}}
  thatched hip south-east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south, east]}}
  thatched hip south-west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [south, west]}}
  thatched hip north-west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, west]}}
  thatched ridge east-west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, south]}}
  thatched ridge north-south: {draw: building.roofs.roof, with: {covering: thatch, slopes: [west, east]}}
  thatched ridge end north: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, east, west]}}
  thatched ridge end east: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, east, south]}}
  thatched ridge end south: {draw: building.roofs.roof, with: {covering: thatch, slopes: [east, south, west]}}
  thatched ridge end west: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, south, west]}}
  thatched peak: {draw: building.roofs.roof, with: {covering: thatch, slopes: [north, east, south, west]}}

  slate eaves north: {draw: building.roofs.roof, with: {covering: slate, slopes: [north], eaves: true}}
  slate eaves east: {draw: building.roofs.roof, with: {covering: slate, slopes: [east], eaves: true}}
  slate eaves south: {draw: building.roofs.roof, with: {covering: slate, slopes: [south], eaves: true}}
  slate eaves west: {draw: building.roofs.roof, with: {covering: slate, slopes: [west], eaves: true}}
  slate corner north-east: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, east], eaves: true}}
  slate corner south-east: {draw: building.roofs.roof, with: {covering: slate, slopes: [south, east], eaves: true}}
  slate corner south-west: {draw: building.roofs.roof, with: {covering: slate, slopes: [south, west], eaves: true}}
  slate corner north-west: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, west], eaves: true}}
  slate slope north: {draw: building.roofs.roof, with: {covering: slate, slopes: [north]}}
  slate slope east: {draw: building.roofs.roof, with: {covering: slate, slopes: [east]}}
  slate slope south: {draw: building.roofs.roof, with: {covering: slate, slopes: [south]}}
  slate slope west: {draw: building.roofs.roof, with: {covering: slate, slopes: [west]}}
  slate hip north-east: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, east]}}
  slate hip south-east: {draw: building.roofs.roof, with: {covering: slate, slopes: [south, east]}}
  slate hip south-west: {draw: building.roofs.roof, with: {covering: slate, slopes: [south, west]}}
  slate hip north-west: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, west]}}
  slate ridge east-west: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, south]}}
  slate ridge north-south: {draw: building.roofs.roof, with: {covering: slate, slopes: [west, east]}}
  slate ridge end north: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, east, west]}}
  slate ridge end east: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, east, south]}}
  slate ridge end south: {draw: building.roofs.roof, with: {covering: slate, slopes: [east, south, west]}}
  slate ridge end west: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, south, west]}}
  slate peak: {draw: building.roofs.roof, with: {covering: slate, slopes: [north, east, south, west]}}
