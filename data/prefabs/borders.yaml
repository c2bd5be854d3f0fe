# The fringes that `borders` in terrain.yaml names. Each is named for where its ground lies.

base grass border: {extends: base border, name: grass}
grass side north: {extends: base grass border, item: 520}
grass side east: {extends: base grass border, item: 521}
grass side south: {extends: base grass border, item: 522}
grass side west: {extends: base grass border, item: 523}
grass corner north-east: {extends: base grass border, item: 524}
grass corner south-east: {extends: base grass border, item: 525}
grass corner south-west: {extends: base grass border, item: 526}
grass corner north-west: {extends: base grass border, item: 527}
grass bend north-east: {extends: base grass border, item: 528}
grass bend south-east: {extends: base grass border, item: 529}
grass bend south-west: {extends: base grass border, item: 530}
grass bend north-west: {extends: base grass border, item: 531}

base forest border: {extends: base border, name: forest floor}
forest side north: {extends: base forest border, item: 532}
forest side east: {extends: base forest border, item: 533}
forest side south: {extends: base forest border, item: 534}
forest side west: {extends: base forest border, item: 535}
forest corner north-east: {extends: base forest border, item: 536}
forest corner south-east: {extends: base forest border, item: 537}
forest corner south-west: {extends: base forest border, item: 538}
forest corner north-west: {extends: base forest border, item: 539}
forest bend north-east: {extends: base forest border, item: 540}
forest bend south-east: {extends: base forest border, item: 541}
forest bend south-west: {extends: base forest border, item: 542}
forest bend north-west: {extends: base forest border, item: 543}

base moor border: {extends: base border, name: moor grass}
moor side north: {extends: base moor border, item: 544}
moor side east: {extends: base moor border, item: 545}
moor side south: {extends: base moor border, item: 546}
moor side west: {extends: base moor border, item: 547}
moor corner north-east: {extends: base moor border, item: 548}
moor corner south-east: {extends: base moor border, item: 549}
moor corner south-west: {extends: base moor border, item: 550}
moor corner north-west: {extends: base moor border, item: 551}
moor bend north-east: {extends: base moor border, item: 552}
moor bend south-east: {extends: base moor border, item: 553}
moor bend south-west: {extends: base moor border, item: 554}
moor bend north-west: {extends: base moor border, item: 555}

base path border: {extends: base border, name: {article: a, text: path}}
path side north: {extends: base path border, item: 556}
path side east: {extends: base path border, item: 557}
path side south: {extends: base path border, item: 558}
path side west: {extends: base path border, item: 559}
path corner north-east: {extends: base path border, item: 560}
path corner south-east: {extends: base path border, item: 561}
path corner south-west: {extends: base path border, item: 562}
path corner north-west: {extends: base path border, item: 563}
path bend north-east: {extends: base path border, item: 564}
path bend south-east: {extends: base path border, item: 565}
path bend south-west: {extends: base path border, item: 566}
path bend north-west: {extends: base path border, item: 567}

base rock border: {extends: base border, name: rock}
rock side north: {extends: base rock border, item: 568}
rock side east: {extends: base rock border, item: 569}
rock side south: {extends: base rock border, item: 570}
rock side west: {extends: base rock border, item: 571}
rock corner north-east: {extends: base rock border, item: 572}
rock corner south-east: {extends: base rock border, item: 573}
rock corner south-west: {extends: base rock border, item: 574}
rock corner north-west: {extends: base rock border, item: 575}
rock bend north-east: {extends: base rock border, item: 576}
rock bend south-east: {extends: base rock border, item: 577}
rock bend south-west: {extends: base rock border, item: 578}
rock bend north-west: {extends: base rock border, item: 579}

base lava border: {extends: base border, name: cooling lava}
lava side north: {extends: base lava border, item: 580}
lava side east: {extends: base lava border, item: 581}
lava side south: {extends: base lava border, item: 582}
lava side west: {extends: base lava border, item: 583}
lava corner north-east: {extends: base lava border, item: 584}
lava corner south-east: {extends: base lava border, item: 585}
lava corner south-west: {extends: base lava border, item: 586}
lava corner north-west: {extends: base lava border, item: 587}
lava bend north-east: {extends: base lava border, item: 588}
lava bend south-east: {extends: base lava border, item: 589}
lava bend south-west: {extends: base lava border, item: 590}
lava bend north-west: {extends: base lava border, item: 591}

base cave border: {extends: base border, name: {article: a, text: cave floor}}
cave side north: {extends: base cave border, item: 592}
cave side east: {extends: base cave border, item: 593}
cave side south: {extends: base cave border, item: 594}
cave side west: {extends: base cave border, item: 595}
cave corner north-east: {extends: base cave border, item: 596}
cave corner south-east: {extends: base cave border, item: 597}
cave corner south-west: {extends: base cave border, item: 598}
cave corner north-west: {extends: base cave border, item: 599}
cave bend north-east: {extends: base cave border, item: 600}
cave bend south-east: {extends: base cave border, item: 601}
cave bend south-west: {extends: base cave border, item: 602}
cave bend north-west: {extends: base cave border, item: 603}

base mud border: {extends: base border, name: mud}
mud side north: {extends: base mud border, item: 604}
mud side east: {extends: base mud border, item: 605}
mud side south: {extends: base mud border, item: 606}
mud side west: {extends: base mud border, item: 607}
mud corner north-east: {extends: base mud border, item: 608}
mud corner south-east: {extends: base mud border, item: 609}
mud corner south-west: {extends: base mud border, item: 610}
mud corner north-west: {extends: base mud border, item: 611}
mud bend north-east: {extends: base mud border, item: 612}
mud bend south-east: {extends: base mud border, item: 613}
mud bend south-west: {extends: base mud border, item: 614}
mud bend north-west: {extends: base mud border, item: 615}

base surf border: {extends: base border, name: surf, animated: true}
surf side north: {extends: base surf border, item: 616}
surf side east: {extends: base surf border, item: 617}
surf side south: {extends: base surf border, item: 618}
surf side west: {extends: base surf border, item: 619}
surf corner north-east: {extends: base surf border, item: 620}
surf corner south-east: {extends: base surf border, item: 621}
surf corner south-west: {extends: base surf border, item: 622}
surf corner north-west: {extends: base surf border, item: 623}
surf bend north-east: {extends: base surf border, item: 624}
surf bend south-east: {extends: base surf border, item: 625}
surf bend south-west: {extends: base surf border, item: 626}
surf bend north-west: {extends: base surf border, item: 627}
