# Terrain and victory are Fieldcards' own, and the same in every ruleset.
terrain:  # cover is open, light, medium or heavy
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
  rounds: 12  # unless the scenario says otherwise
  deployment_depth: 6in
  hold_within: 3in  # of an objective
