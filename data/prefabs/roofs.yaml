# Hipped roofs: grounds for the floor above a room, each named for the way it slopes down.
# Eaves and corners make the outer ring, slopes and hips the rings within, and a ridge or a peak the middle.

roof:
  extends: base ground
  item: 107
  name: {article: a, text: tiled roof}
  blocks_walking: true

chimney:
  extends: base obstacle
  item: 700
  name: {article: a, text: chimney}

tiled eaves north: {extends: roof, item: 701}
tiled eaves east: {extends: roof, item: 702}
tiled eaves south: {extends: roof, item: 703}
tiled eaves west: {extends: roof, item: 704}
tiled corner north-east: {extends: roof, item: 705}
tiled corner south-east: {extends: roof, item: 706}
tiled corner south-west: {extends: roof, item: 707}
tiled corner north-west: {extends: roof, item: 708}
tiled slope north: {extends: roof, item: 709}
tiled slope east: {extends: roof, item: 710}
tiled slope south: {extends: roof, item: 711}
tiled slope west: {extends: roof, item: 712}
tiled hip north-east: {extends: roof, item: 713}
tiled hip south-east: {extends: roof, item: 714}
tiled hip south-west: {extends: roof, item: 715}
tiled hip north-west: {extends: roof, item: 716}
tiled ridge east-west: {extends: roof, item: 717}
tiled ridge north-south: {extends: roof, item: 718}
tiled ridge end north: {extends: roof, item: 719}
tiled ridge end east: {extends: roof, item: 720}
tiled ridge end south: {extends: roof, item: 721}
tiled ridge end west: {extends: roof, item: 722}
tiled peak: {extends: roof, item: 723}

base thatched roof: {extends: base ground, name: {article: a, text: thatched roof}, blocks_walking: true}
thatched eaves north: {extends: base thatched roof, item: 724}
thatched eaves east: {extends: base thatched roof, item: 725}
thatched eaves south: {extends: base thatched roof, item: 726}
thatched eaves west: {extends: base thatched roof, item: 727}
thatched corner north-east: {extends: base thatched roof, item: 728}
thatched corner south-east: {extends: base thatched roof, item: 729}
thatched corner south-west: {extends: base thatched roof, item: 730}
thatched corner north-west: {extends: base thatched roof, item: 731}
thatched slope north: {extends: base thatched roof, item: 732}
thatched slope east: {extends: base thatched roof, item: 733}
thatched slope south: {extends: base thatched roof, item: 734}
thatched slope west: {extends: base thatched roof, item: 735}
thatched hip north-east: {extends: base thatched roof, item: 736}
thatched hip south-east: {extends: base thatched roof, item: 737}
thatched hip south-west: {extends: base thatched roof, item: 738}
thatched hip north-west: {extends: base thatched roof, item: 739}
thatched ridge east-west: {extends: base thatched roof, item: 740}
thatched ridge north-south: {extends: base thatched roof, item: 741}
thatched ridge end north: {extends: base thatched roof, item: 742}
thatched ridge end east: {extends: base thatched roof, item: 743}
thatched ridge end south: {extends: base thatched roof, item: 744}
thatched ridge end west: {extends: base thatched roof, item: 745}
thatched peak: {extends: base thatched roof, item: 746}

base slate roof: {extends: base ground, name: {article: a, text: slate roof}, blocks_walking: true}
slate eaves north: {extends: base slate roof, item: 747}
slate eaves east: {extends: base slate roof, item: 748}
slate eaves south: {extends: base slate roof, item: 749}
slate eaves west: {extends: base slate roof, item: 750}
slate corner north-east: {extends: base slate roof, item: 751}
slate corner south-east: {extends: base slate roof, item: 752}
slate corner south-west: {extends: base slate roof, item: 753}
slate corner north-west: {extends: base slate roof, item: 754}
slate slope north: {extends: base slate roof, item: 755}
slate slope east: {extends: base slate roof, item: 756}
slate slope south: {extends: base slate roof, item: 757}
slate slope west: {extends: base slate roof, item: 758}
slate hip north-east: {extends: base slate roof, item: 759}
slate hip south-east: {extends: base slate roof, item: 760}
slate hip south-west: {extends: base slate roof, item: 761}
slate hip north-west: {extends: base slate roof, item: 762}
slate ridge east-west: {extends: base slate roof, item: 763}
slate ridge north-south: {extends: base slate roof, item: 764}
slate ridge end north: {extends: base slate roof, item: 765}
slate ridge end east: {extends: base slate roof, item: 766}
slate ridge end south: {extends: base slate roof, item: 767}
slate ridge end west: {extends: base slate roof, item: 768}
slate peak: {extends: base slate roof, item: 769}
