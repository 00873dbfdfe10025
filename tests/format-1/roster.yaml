format: 1
name: 1 Platoon
rules: fast-ww2
units:
  - name: Section
    copies: 2
    rep: veteran
    arrives: 3
    notes: Wet through.
    image: section.png
    figures:
      - {name: Corporal, weapons: [Sten], leader: true, rep: 6}
      - Bren
      - 4x Rifle + Bayonet
      - {count: 2, weapons: [{name: Old Bess, as: rifle}], armour: true, mounted: true}
  - name: Firefly
    vehicle: {name: Bessie, as: Sherman}
    weapons: [machine gun]
    leader: true
