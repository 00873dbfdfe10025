format: 1
lengths: in
title: The Weir
rules: fast-ww2
house_rules: fast-ww2.yaml
body: {height: 5ft 10in, short: 3in, medium: 7in, long: 18.5in, very_long: 31in, extreme: 42in}
rounds: 10
period: modern
situation: Fog lies on the water.
umpire: The fog lifts in round 4.
table:
  size: 4ft x 3ft
  terrain:
    - {name: Mill, kind: building, at: [30, 24], size: [6, 4], cover: medium}
    - {name: Leat, kind: river, path: [[0, 18], [48, 18]], width: 2}
    - {kind: bridge, at: [24, 18], size: [3, 4]}
  objectives:
    - {name: Sluice, at: [24, 18], points: 3}
sides:
  - name: British
    roster: roster.yaml
    posture: attack
    deploy: south
    colour: olive
    briefing: Open the sluice.
    victory: Lose no vehicle.
  - name: German
    roster: roster.csv
    posture: delay
    deploy: {at: [24, 30], size: [12, 6]}
    colour: "#434b57"
    body: {height: 178cm}
    units:
      - {name: Sentry, figures: [Kar98k]}
solo:
  enemy: German
  seed: 7
  difficulty: hard
  events:
    - {title: Heron, text: Everyone looks up., act: 2}
print: {paper: letter, card: tarot, layout: duplex, flip: short, back_offset: "2,-1", measure: in, theme: ink-saver}
