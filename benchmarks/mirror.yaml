# Turned half round, the table is the same for both sides. Played under each ruleset with --rules.
title: Mirror
rules: fast-ww2
table:
  size: [36, 36]
  terrain:
    - {name: South Wood, kind: wood, at: [9, 12], size: [8, 5]}
    - {name: North Wood, kind: wood, at: [27, 24], size: [8, 5]}
    - {name: South Farm, kind: building, at: [22, 11], size: [5, 4]}
    - {name: North Farm, kind: building, at: [14, 25], size: [5, 4]}
    - {name: South Wall, kind: wall, path: [[14, 15], [19, 15]]}
    - {name: North Wall, kind: wall, path: [[22, 21], [17, 21]]}
  objectives:
    - {name: Well, at: [18, 18], points: 3}
sides:
  - name: Red
    posture: attack
    deploy: south
    units: &force
      - name: Section
        copies: 3
        figures:
          - {name: Corporal, weapons: [Sten], leader: true}
          - Bren
          - 5x Rifle
  - {name: Blue, posture: attack, deploy: north, units: *force}
