# A rifle platoon at its paper strength of 1943-44, which is less well sourced than the other three.
# It has nothing that featherstone-nuts lacks.
name: Soviet platoon
rules: fast-ww2
units:
  - name: Platoon HQ
    rep: veteran
    figures:
      - {name: Lieutenant, weapons: [TT-33], leader: true}
      - 2x Mosin-Nagant
  - name: Rifle Squad
    copies: 4
    figures:
      - {name: Sergeant, weapons: [PPSh], leader: true}
      - PPSh
      - DP-28
      - 6x Mosin-Nagant + Bayonet
