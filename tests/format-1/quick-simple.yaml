format: 1
title: Quick & Simple Wargame Rules for Everything
short_title: Quick & Simple
summary: Any period. One d6 and a coin; ranges are measured on your arm.
rulings:
  artillery: by-band
  multiple_targets: spread
bands:
  short: {hits_on: 5, share: 0.0428}
  medium: {hits_on: 4, share: 0.1034}
  long: {hits_on: 3, share: 0.2667}
  very-long: {hits_on: 2, share: 0.4471}
  extreme: {hits_on: 1, share: 0.6050}
default_height: 169.25cm
moves:
  foot: short
  wagon: short
  tracked: medium
  cavalry: medium
  wheeled: long
  boat: medium
weapons:
  pistol: {reach: short}
  spear: {reach: short}
  bow: {reach: medium}
  smg: {reach: medium, targets: 2}
  assault-rifle: {reach: medium, targets: 2}
  rifle: {reach: long}
  machine-gun: {reach: long, targets: 3}
  light-tank-gun: {reach: long, class: light}
  medium-tank-gun: {reach: very-long, class: medium}
  heavy-tank-gun: {reach: extreme, class: heavy}
  light-artillery: {reach: extreme, hits_on: 3, class: light, targets: 2, blast: short}
  medium-artillery: {reach: extreme, hits_on: 3, class: medium, targets: 3, blast: short}
  heavy-artillery: {reach: extreme, hits_on: 3, class: heavy, targets: 3, blast: short}
melee:
  sword: 2
  armour: 2
vehicles:
  light-tank: {moves: tracked, class: light}
  medium-tank: {moves: tracked, class: medium}
  heavy-tank: {moves: tracked, class: heavy}
  armoured-car: {moves: wheeled, class: light}
  half-track: {moves: tracked}
  truck: {moves: wheeled}
  wagon: {moves: wagon}
  boat: {moves: boat}
counts_as:
  musket: rifle
  carbine: rifle
  semi-auto-rifle: rifle
  sniper-rifle: rifle
  shotgun: pistol
  automatic-rifle: machine-gun
  lmg: machine-gun
  mmg: machine-gun
  hmg: machine-gun
  bazooka: light-tank-gun
  gun: medium-tank-gun
  light-mortar: light-artillery
  heavy-mortar: medium-artillery
  catapult: light-artillery
  cannon: light-artillery
no_effect: [sword, knife]
terrain:
  building: {cover: heavy, blocks_sight: true}
  wood: {cover: light, blocks_sight: true}
  hill: {cover: open, blocks_sight: true}
  field: {cover: light}
  marsh: {cover: open}
  rocks: {cover: medium}
  bridge: {cover: open}
  road: {cover: open}
  river: {cover: open}
  wall: {cover: medium}
  hedge: {cover: light}
game:
  rounds: 12
  deployment_depth: 6in
  hold_within: 3in
