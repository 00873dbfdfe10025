title: The Last Train
rules: fast-ww2
rounds: 14
situation: >
  Byelorussia, July 1944. One engine has steam up at a country halt, and the wounded are still being carried to
  it. A Soviet platoon has come out of the forest a day before anyone thought that it could.
umpire: The train leaves at the end of the last round, whoever holds the platform. The driver has decided this by himself.
table:
  size: [48, 30]
  terrain:
    - {name: Railway, kind: road, path: [[38, 0], [38, 30]], width: 1.5}
    - {name: Forest Road, kind: road, path: [[0, 14], [14, 16], [26, 14], [38, 15]]}
    - {name: Birch Wood, kind: wood, at: [11, 23], size: [10, 8]}
    - {name: Alder Carr, kind: marsh, at: [12, 6], size: [11, 7], cover: light}
    - {name: Rye, kind: field, at: [23.5, 21], size: [8, 7]}
    - {name: Timber Stacks, kind: rocks, at: [25, 8], size: [5, 4]}
    - {name: Station, kind: building, at: [34, 20], size: [4, 5], cover: medium}
    - {name: Water Tower, kind: building, at: [34, 7], size: [3, 3]}
    - {name: Goods Shed, kind: building, at: [43.5, 12], size: [4, 7], cover: medium}
    - {name: Paling Fence, kind: hedge, path: [[29.5, 17], [29.5, 27]]}
  objectives:
    - {name: Platform, at: [34.5, 15.5], points: 3}
    - {name: Timber Yard, at: [25, 11], points: 1}
sides:
  - name: Soviet
    roster: soviet
    posture: attack
    deploy: west
    colour: red
    briefing: >
      You have the numbers and very little time. Every squad that stops to shoot is a squad that is not walking,
      and a double ends the turn for all of them. Choose who fights and who runs.
  - name: German
    posture: delay
    deploy: {at: [35, 15], size: [24, 26]}
    colour: grey
    briefing: >
      Nobody expects you to win a battle. Make them lie down, get up and lie down again until the whistle blows,
      and have somebody left on the Platform to hear it.
    units:
      - name: Rearguard
        copies: 2
        rep: veteran
        figures:
          - {name: Unteroffizier, weapons: [MP40], leader: true}
          - MG42
          - 4x Kar98k
      - name: Railwaymen
        rep: green
        figures: [3x Kar98k]
solo: {enemy: Soviet, seed: 24}
