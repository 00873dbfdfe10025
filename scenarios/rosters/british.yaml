# A rifle platoon at its paper strength of 1943-44. It has nothing that featherstone-nuts lacks.
name: British platoon
rules: fast-ww2
units:
  - name: Platoon HQ
    rep: veteran
    figures:
      - {name: Lieutenant, weapons: [Webley], leader: true}
      - 2x Lee-Enfield
  - name: Rifle Section
    copies: 3
    figures:
      - {name: Corporal, weapons: [Sten], leader: true}
      - Bren
      - 8x Lee-Enfield + Bayonet
