# A rifle platoon at its paper strength of 1943-44. It has nothing that featherstone-nuts lacks.
name: US platoon
rules: fast-ww2
units:
  - name: Platoon HQ
    rep: veteran
    figures:
      - {name: Lieutenant, weapons: [M1 Carbine], leader: true}
      - 2x Garand
  - name: Rifle Squad
    copies: 3
    figures:
      - {name: Sergeant, weapons: [Garand], leader: true}
      - BAR
      - 10x Garand + Bayonet
