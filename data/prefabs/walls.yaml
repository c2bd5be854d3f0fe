# Walls, windows and arches. Place the first of each kind: a dressed map picks the variants.

temple wall:
  extends: base wall
  item: 140
  name: {article: a, text: temple wall}
  joins: {north: temple wall north-south, both: temple wall corner, alone: temple wall post}
temple wall north-south: {extends: temple wall, item: 630}
temple wall corner: {extends: temple wall, item: 631}
temple wall post: {extends: temple wall, item: 632}

brick wall:
  extends: base wall
  item: 141
  name: {article: a, text: brick wall}
  joins: {north: brick wall north-south, both: brick wall corner, alone: brick wall post}
brick wall north-south: {extends: brick wall, item: 633}
brick wall corner: {extends: brick wall, item: 634}
brick wall post: {extends: brick wall, item: 635}

timber wall:
  extends: base wall
  item: 636
  name: {article: a, text: half-timbered wall}
  joins: {north: timber wall north-south, both: timber wall corner, alone: timber wall post}
timber wall north-south: {extends: timber wall, item: 637}
timber wall corner: {extends: timber wall, item: 638}
timber wall post: {extends: timber wall, item: 639}

stone wall:
  extends: base wall
  item: 640
  name: {article: a, text: stone wall}
  joins: {north: stone wall north-south, both: stone wall corner, alone: stone wall post}
stone wall north-south: {extends: stone wall, item: 641}
stone wall corner: {extends: stone wall, item: 642}
stone wall post: {extends: stone wall, item: 643}

cellar wall:
  extends: base wall
  item: 143
  name: {article: a, text: cellar wall}
  joins: {north: cellar wall north-south, both: cellar wall corner, alone: cellar wall post}
cellar wall north-south: {extends: cellar wall, item: 644}
cellar wall corner: {extends: cellar wall, item: 645}
cellar wall post: {extends: cellar wall, item: 646}

crypt wall:
  extends: base wall
  item: 647
  name: {article: a, text: crypt wall}
  joins: {north: crypt wall north-south, both: crypt wall corner, alone: crypt wall post}
crypt wall north-south: {extends: crypt wall, item: 648}
crypt wall corner: {extends: crypt wall, item: 649}
crypt wall post: {extends: crypt wall, item: 650}

low wall:
  extends: base obstacle
  item: 651
  name: {article: a, text: low wall}
  joins: {north: low wall north-south, both: low wall corner, alone: low wall post}
low wall north-south: {extends: low wall, item: 652}
low wall corner: {extends: low wall, item: 653}
low wall post: {extends: low wall, item: 654}

fence:
  extends: base obstacle
  item: 655
  name: {article: a, text: fence}
  joins: {north: fence north-south, both: fence corner, alone: fence post}
fence north-south: {extends: fence, item: 656}
fence corner: {extends: fence, item: 657}
fence post: {extends: fence, item: 658}

hedge:
  extends: base obstacle
  item: 659
  name: {article: a, text: hedge}
  joins: {north: hedge north-south, both: hedge corner, alone: hedge post}
hedge north-south: {extends: hedge, item: 660}
hedge corner: {extends: hedge, item: 661}
hedge post: {extends: hedge, item: 662}

# Fill all the solid rock that can be seen with it, not only the rim.
cave wall:
  extends: base wall
  item: 663
  name: {article: a, text: cave wall}
  joins: {north: cave wall north-south, both: cave wall corner, alone: cave wall post}
cave wall north-south: {extends: cave wall, item: 664}
cave wall corner: {extends: cave wall, item: 665}
cave wall post: {extends: cave wall, item: 666}

# Fill a hill with it. The floor above has ground over all but its north and west rims.
cliff:
  extends: base wall
  item: 667
  name: {article: a, text: cliff}
  joins: {north: cliff north-south, both: cliff corner, alone: cliff post}
cliff north-south: {extends: cliff, item: 668}
cliff corner: {extends: cliff, item: 669}
cliff post: {extends: cliff, item: 670}

window:
  extends: base obstacle
  item: 142
  name: {article: a, text: window}
  joins: {north: window north-south}
window north-south: {extends: window, item: 671}

timber window:
  extends: base obstacle
  item: 672
  name: {article: a, text: window}
  joins: {north: timber window north-south}
timber window north-south: {extends: timber window, item: 673}

stone window:
  extends: base obstacle
  item: 674
  name: {article: a, text: window}
  joins: {north: stone window north-south}
stone window north-south: {extends: stone window, item: 675}

temple window:
  extends: base obstacle
  item: 676
  name: {article: a, text: stained-glass window}
  joins: {north: temple window north-south}
temple window north-south: {extends: temple window, item: 677}

hook wall:
  extends: brick wall
  item: 168
  hook: south
  joins: {north: hook wall north-south, both: hook wall, alone: hook wall}
hook wall north-south: {extends: hook wall, item: 678, hook: east}

doorway:
  extends: base overhead
  item: 144
  name: {article: a, text: doorway}
  joins: {north: doorway north-south}
doorway north-south: {extends: doorway, item: 679}

temple arch:
  extends: base overhead
  item: 680
  name: {article: an, text: arch}
  joins: {north: temple arch north-south}
temple arch north-south: {extends: temple arch, item: 681}

stone arch:
  extends: base overhead
  item: 682
  name: {article: an, text: arch}
  joins: {north: stone arch north-south}
stone arch north-south: {extends: stone arch, item: 683}

crypt arch:
  extends: base overhead
  item: 684
  name: {article: an, text: arch}
  joins: {north: crypt arch north-south}
crypt arch north-south: {extends: crypt arch, item: 685}

# These go on the tile of an east-west wall.
red banner:
  extends: base overhead
  item: 686
  name: {article: a, text: banner}
blue banner: {extends: red banner, item: 687}
