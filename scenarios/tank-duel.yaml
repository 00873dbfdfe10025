title: Iron in the Sunflowers
rules: quick-simple
rounds: 10
situation: >
  South of Kursk, July 1943. Two armoured columns are making for the same state farm, each sure that it is
  empty. The ground rolls just enough to hide a tank until it is far too close.
umpire: The farm's fuel store, which both sides were sent to seize, was drained on Tuesday.
table:
  size: [48, 48]
  terrain:
    - {name: Dust Road, kind: road, path: [[0, 20], [16, 23], [32, 25], [48, 28]]}
    - {name: Hill 226, kind: hill, at: [13, 14], size: [13, 8]}
    - {name: Burial Mound, kind: hill, at: [35, 35], size: [11, 7]}
    - {name: Tractor Shed, kind: building, at: [21, 28.5], size: [6, 3.5]}
    - {name: Granary, kind: building, at: [28, 19.5], size: [4, 4]}
    - {name: Sunflowers, kind: field, at: [39, 15], size: [12, 9]}
    - {name: Windbreak, kind: wood, at: [9, 34], size: [12, 4]}
    - {name: Acacias, kind: wood, at: [27, 11], size: [8, 4]}
    - {name: Poplars, kind: wood, at: [22, 38], size: [8, 4]}
    - {name: Gully, kind: rocks, at: [6, 26.5], size: [7, 3.5]}
  objectives:
    - {name: State Farm, at: [24, 24], points: 3}
sides:
  - name: Soviet
    posture: attack
    deploy: south
    colour: red
    briefing: >
      Your 76 will kill a Panzer IV, but will only take a track off the Tiger. The KV is the one gun that can
      finish it. Use the hills to get close, where your numbers count.
    units:
      - {name: T-34, copies: 4, vehicle: T-34}
      - {name: Heavy, vehicle: KV-1}
      - {name: Scout, vehicle: T-70}
  - name: German
    posture: attack
    deploy: north
    colour: grey
    briefing: >
      The Tiger outranges everything but one of theirs, and is no use to anyone with a track off behind a
      hill. Find their heavy tank first. Then the farm is a drive in the country.
    units:
      - {name: Tiger, vehicle: Tiger}
      - {name: Panzer IV, copies: 4, vehicle: Panzer IV}
      - {name: Armoured Car, vehicle: SdKfz 222}
solo: {enemy: German, seed: 5}
