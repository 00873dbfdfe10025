title: The Causeway
rules: quick-simple
rounds: 12
period: ancient
situation: >
  Essex, in the year 991. The raiders have the abbey's silver on their backs and one plank bridge between them
  and their ships. The shire has turned out to stand on it.
umpire: The silver is mostly pewter. The abbot buried the rest in the spring.
table:
  size: [30, 24]
  terrain:
    - {name: Blackwater, kind: river, path: [[0, 14], [8, 12.5], [15, 13], [23, 14.5], [30, 13]], width: 2}
    - {name: Causeway, kind: road, path: [[14, 0], [15, 8], [15, 17], [17, 24]], width: 1.5}
    - {name: Plank Bridge, kind: bridge, at: [15, 13], size: [3, 4]}
    - {name: Saltings, kind: marsh, at: [25, 9], size: [8, 5]}
    - {name: Thorn Brake, kind: wood, at: [9.5, 8], size: [6, 4]}
    - {name: Sheep Fold, kind: wall, path: [[18, 6], [18, 9.5], [20, 9.5]]}
    - {name: Old Stones, kind: rocks, at: [20.5, 18.5], size: [4, 3]}
    - {name: Chapel, kind: building, at: [9.5, 19.5], size: [4, 2.5]}
    - {name: Beacon Hill, kind: hill, at: [26, 21], size: [7, 5]}
  objectives:
    - {name: Bridgehead, at: [15, 16], points: 3}
sides:
  - name: Vikings
    posture: attack
    deploy: south
    colour: maroon
    briefing: >
      Their bows reach a hand, and you walk a finger, so you will be shot at twice before you can answer. Your
      hearth-men are worth two of theirs once they arrive. Decide who goes first.
    units:
      - name: Hearth-men
        figures:
          - {name: Jarl, weapons: [Dane axe], leader: true, armour: true}
          - {count: 7, weapons: [Sword], armour: true}
      - {name: Ship's Crew, copies: 2, figures: [8x Axe + Javelin]}
      - {name: Bowmen, figures: [4x Bow]}
  - name: Saxons
    posture: defend
    deploy: {at: [15, 20], size: [24, 7]}
    colour: blue
    briefing: >
      The bridge is three men wide. Let them come over it into your spears and arrows, and do not be talked
      into anything nobler. The ealdorman is on his way, with the only horses in the shire.
    units:
      - {name: Fyrd, copies: 2, figures: [6x Spear]}
      - {name: Hunters, figures: [5x Bow]}
      - name: Thegns
        arrives: 4
        figures:
          - {name: Ealdorman, weapons: [Sword], leader: true, armour: true, mounted: true}
          - {count: 3, weapons: [Sword], armour: true, mounted: true}
solo: {enemy: Vikings, seed: 6}
