format: 1
title: Fast-play WW2 rules
short_title: Fast WW2
summary: Single figures. Roll low on 2d6; a double flips the turn.
rulings:
  modifiers: intended
  double: counts
  armour_plating: crew
  reaction_double: flips
ranges: {short: 6in, medium: 12in, long: 18in}
moves:
  foot: short
  boat: medium
  vehicle: long
  crawl: 1in
move_together: 4
weapons:
  big-gun: {need: [4, 3, 3], armour: [6, 5, 4]}
  bazooka: {need: [4, 3], armour: [6, 3]}
  light-mortar: {need: [4, 4, 4], armour: [5, 5, 5]}
  heavy-mortar: {need: [5, 5, 5], armour: [6, 6, 6]}
  hmg: {need: [6, 6, 6], shots: 2, support: false}
  mmg: {need: [6, 6, 5], shots: 2, support: false}
  lmg: {need: [6, 5, 4], shots: 2, support: false}
  smg: {need: [7, 7, 5]}
  sniper-rifle: {need: [7, 7, 7], support: false, leader: false}
  rifle: {need: [7, 6, 6]}
  pistol: {need: [6, 2]}
  bow: {need: [8, 2]}
  sword: {need: [8], melee: true}
  knife: {need: [9], melee: true}
modifiers:
  light_cover: 1
  medium_cover: 2
  heavy_cover: 3
  target_moving: 2
  attacker_moving: 3
  support: 1
  leader: 1
  enemy_leader: 1
most_supporters: 4
plating: medium
within:
  cover: 1in
  support: short
  leader: short
  melee: short
  rally: 6in
results:
  1: [dead]
  2: [wounded, pinned]
  3: [pinned]
  4: [wounded, suppressed]
  5: [suppressed]
  6: [suppressed]
wounds_to_kill: 2
rally:
  rallies: 3
  stays: 5
vehicles:
  light-tank: {moves: vehicle, armour: true}
  medium-tank: {moves: vehicle, armour: true}
  heavy-tank: {moves: vehicle, armour: true}
  armoured-car: {moves: vehicle, armour: true}
  half-track: {moves: vehicle, armour: true}
  truck: {moves: vehicle}
  wagon: {moves: foot}
  boat: {moves: boat}
counts_as:
  musket: rifle
  carbine: rifle
  semi-auto-rifle: rifle
  shotgun: pistol
  assault-rifle: smg
  automatic-rifle: lmg
  machine-gun: mmg
  gun: big-gun
  light-tank-gun: big-gun
  medium-tank-gun: big-gun
  heavy-tank-gun: big-gun
  light-artillery: big-gun
  medium-artillery: big-gun
  heavy-artillery: big-gun
  cannon: big-gun
  catapult: light-mortar
  spear: sword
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
