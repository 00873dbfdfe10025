format: 1
title: The Weir
rules: fast-ww2
rounds: 9
print: {theme: theme.yaml}
sides:
  - name: Red
    units:
      - {name: Section, arrives: 2, notes: Wet through., figures: [{name: Corporal, weapons: [Sten], leader: true}, 2x Rifle]}
