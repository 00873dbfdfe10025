title: Manna
rules: featherstone-nuts
rounds: 10
situation: >
  The Ardennes, December 1944. The sky has cleared, and three parachutes have come down between the lines. Both
  sides are hungry, and both saw where they fell.
umpire: The red canister holds ammunition and the blue one rations. The yellow one is full of left boots.
table:
  size: [42, 36]
  terrain:
    - {name: Firebreak, kind: road, path: [[0, 17], [14, 19], [28, 17], [42, 19]], width: 1.5}
    - {name: South Firs, kind: wood, at: [11, 9.5], size: [13, 5]}
    - {name: North Firs, kind: wood, at: [31, 26.5], size: [13, 5]}
    - {name: Knoll, kind: hill, at: [30, 10], size: [12, 6]}
    - {name: Snow Ridge, kind: hill, at: [12, 26], size: [12, 6]}
    - {name: Hunting Lodge, kind: building, at: [21, 22], size: [4, 3]}
    - {name: Hay Barn, kind: building, at: [21, 14], size: [4, 3]}
    - {name: Quarry, kind: rocks, at: [5, 21], size: [4, 3]}
    - {name: Cairn, kind: rocks, at: [37, 15], size: [4, 3]}
  objectives:
    - {name: Red Canister, at: [21, 18], points: 2}
    - {name: Blue Canister, at: [8, 18.5], points: 2}
    - {name: Yellow Canister, at: [34, 17.5], points: 2}
sides:
  - name: US
    posture: attack
    deploy: south
    colour: olive
    briefing: >
      Three canisters and three teams, but two canisters are enough. Your Garands throw twice the dice of their
      rifles. Do not be the one who walks into sight.
    units:
      - name: Fire Team
        copies: 3
        figures:
          - {name: Corporal, weapons: [Thompson], leader: true}
          - 4x Garand
  - name: German
    posture: attack
    deploy: north
    colour: grey
    briefing: >
      The men have had turnips for five days. Each of your groups is built round one fast gun: lose it, and
      the rest are a shooting party. Take two canisters and let them have the third.
    units:
      - name: Volksgrenadiere
        copies: 3
        figures:
          - {name: Gefreiter, weapons: [StG 44], leader: true}
          - MG42
          - 3x Kar98k
solo: {enemy: German, seed: 9}
