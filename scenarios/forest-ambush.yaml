title: The Charcoal Road
rules: featherstone-nuts
rounds: 10
situation: >
  The Bryansk forest, May 1943. A security platoon is walking the road to the sawmill, as it does every
  Thursday. It is the regularity that has been noticed.
umpire: The partisans' second group overslept. Their leader believes that it is already in position.
table:
  size: [48, 30]
  terrain:
    - {name: Charcoal Road, kind: road, path: [[0, 14], [12, 15], [22, 13], [32, 16], [48, 15]]}
    - {name: Black Firs, kind: wood, at: [14, 23], size: [12, 9]}
    - {name: Birches, kind: wood, at: [13, 6], size: [12, 8]}
    - {name: Thicket, kind: wood, at: [29, 22], size: [9, 7]}
    - {name: Pines, kind: wood, at: [30, 7], size: [9, 7]}
    - {name: Deep Forest, kind: wood, at: [41, 25.5], size: [10, 7]}
    - {name: Log Pile, kind: rocks, at: [22, 17.5], size: [3.5, 2.5]}
    - {name: Sawmill, kind: building, at: [41, 10], size: [5, 4]}
    - {name: Bog, kind: marsh, at: [42, 3], size: [9, 4]}
  objectives:
    - {name: Bend, at: [33.5, 16.5], points: 3}
sides:
  - name: German
    posture: attack
    deploy: {at: [5, 15], size: [9, 6]}
    colour: grey
    briefing: >
      You start on the road, in column. The birds have stopped. You have more men and a machine gun, and none of
      it helps until you are off the road and can see them. Clear the Bend.
    units:
      - name: Point
        figures:
          - {name: Gefreiter, weapons: [MP40], leader: true}
          - 4x Kar98k
      - name: Gruppe
        copies: 2
        rep: green
        figures:
          - {name: Unteroffizier, weapons: [MP40], leader: true}
          - MG34
          - 5x Kar98k
  - name: Partisans
    posture: defend
    deploy: {at: [35, 20], size: [22, 18]}
    colour: brown
    briefing: >
      You will get one good volley. Whoever steps into sight is tested for first, so lie still and let them do
      the walking. The PPSh is murderous, but reaches only half as far as their rifles.
    units:
      - name: Old Hands
        rep: veteran
        figures:
          - {name: Commander, weapons: [PPSh], leader: true}
          - DP-28
          - 4x Mosin-Nagant
      - name: Woodcutters
        figures: [2x PPSh, 4x Mosin-Nagant]
      - name: Late Risers
        arrives: 2
        figures: [2x PPSh, 5x Mosin-Nagant]
solo: {enemy: Partisans, seed: 8}
