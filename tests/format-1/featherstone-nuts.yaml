format: 1
title: Featherstone's Nuts!
short_title: Featherstone's Nuts!
summary: A 1:1 skirmish, up to a platoon a side. Reaction tests, few dice, no markers.
rulings:
  draw_tie: reroll
  allocation: random
move: 8in
reps: {green: 3, regular: 4, veteran: 5}
default_rep: 4
reaction:
  dice: 2
  fire_on: 2
  hold_on: 0
hit: {open: 4, cover: 5}
save: {open: 5, cover: 4}
weapons:
  pistol: {dice: 2, range: 12in}
  smg: {dice: 3, range: 24in}
  carbine: {dice: 2, range: 24in}
  rifle: {dice: 1, range: 48in}
  semi-auto-rifle: {dice: 2, range: 48in}
  assault-rifle: {dice: 3, range: 48in}
  sniper-rifle: {dice: 1, range: 48in}
  automatic-rifle: {dice: 3, range: 48in}
  lmg: {dice: 4, range: 48in}
  mmg: {dice: 5, range: 48in}
  hmg: {dice: 5, range: 48in}
counts_as:
  musket: rifle
  shotgun: pistol
  bow: pistol
  machine-gun: mmg
no_effect: [sword, knife, spear]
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
