# A rifle platoon at its paper strength of 1943-44. It has nothing that featherstone-nuts lacks.
name: German platoon
rules: fast-ww2
units:
  - name: Zugtrupp
    rep: veteran
    figures:
      - {name: Leutnant, weapons: [MP40], leader: true}
      - 2x Kar98k
  - name: Gruppe
    copies: 3
    figures:
      - {name: Unteroffizier, weapons: [MP40], leader: true}
      - MP40
      - MG42
      - 6x Kar98k + Bayonet
