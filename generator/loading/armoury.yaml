# Real names, by generic kind. A kind's key and label are names too. Tags choose symbols, roles and events.
weapons:
  rifle:
    tags: [shooter, gunpowder, modern]
    names: [Lee-Enfield, Enfield, SMLE, Lee-Enfield No. 4, No. 4 rifle, Kar98k, Kar98, K98, K98k, Karabiner 98k, Mauser,
      Gewehr 98, Mosin-Nagant, Mosin, Arisaka, Springfield, M1903, Carcano, Lebel, Berthier, MAS-36, Mannlicher,
      Martini-Henry, .303 rifle, bolt-action rifle, rifleman]
  semi-auto-rifle:
    label: semi-auto rifle
    tags: [shooter, gunpowder, modern]
    names: [Garand, M1 Garand, M1 rifle, SVT-40, SVT-38, SVT, Gewehr 43, Gewehr 41, G43, SKS, SLR, L1A1, FN FAL, M14,
      semi-automatic rifle, self-loading rifle]
  carbine:
    tags: [shooter, gunpowder, modern]
    names: [M1 Carbine, M1A1 Carbine, M2 Carbine, De Lisle, Winchester, Spencer]
  sniper-rifle:
    tags: [shooter, sniper, gunpowder, modern]
    names: [sniper, scoped rifle, M1903A4, Dragunov, SVD]
  musket:
    tags: [shooter, gunpowder]
    names: [Brown Bess, Charleville, flintlock, matchlock, arquebus, Baker rifle, jezail]
  shotgun:
    tags: [shooter, gunpowder]
    names: [trench gun, blunderbuss]
  smg:
    label: SMG
    tags: [shooter, gunpowder, modern]
    names: [submachine gun, machine pistol, Small MG, Sten, Sten gun, Sterling, Lanchester, Owen gun, Thompson, Tommy gun,
      M1 Thompson, Grease gun, M3 Grease gun, MP40, MP38, MP18, MP28, Schmeisser, PPSh, PPSh-41, PPS-43, PPD-40, Suomi,
      Beretta 38, MAS-38, Type 100, Błyskawica, Uzi]
  assault-rifle:
    tags: [shooter, gunpowder, modern]
    names: [StG 44, MP44, MP43, Sturmgewehr, AK-47, AKM, AK-74, Kalashnikov, M16, SA80]
  automatic-rifle:
    tags: [shooter, machine-gun, gunpowder, modern]
    names: [BAR, Browning Automatic Rifle, M1918, FG 42, Chauchat]
  lmg:
    label: LMG
    tags: [shooter, machine-gun, gunpowder, modern]
    names: [light machine gun, light MG, Bren, Bren gun, MG34, MG42, Spandau, DP-28, DP-27, DP, Degtyaryov, Lewis, Lewis gun,
      ZB-26, FM 24/29, Breda 30, Type 96, Madsen, RPD, M60, GPMG]
  mmg:
    label: MMG
    tags: [shooter, machine-gun, gunpowder, modern]
    names: [medium machine gun, medium MG, Vickers, Vickers gun, Maxim, Maxim gun, M1919, M1917, .30 cal, MG08, SG-43,
      Besa, Hotchkiss, Type 92, Gatling gun]
  hmg:
    label: HMG
    tags: [shooter, machine-gun, gunpowder, modern]
    names: [heavy machine gun, heavy MG, .50 cal, M2 Browning, M2HB, DShK]
  machine-gun:
    tags: [shooter, machine-gun, gunpowder, modern]
    names: [MG, coaxial MG, hull MG]
  pistol:
    tags: [shooter, gunpowder]
    names: [revolver, handgun, M1911, Colt, Colt .45, Webley, Luger, P08, P38, Walther, TT-33, Tokarev, Nagant, Nambu,
      Browning Hi-Power]
  bazooka:
    tags: [shooter, anti-tank, gunpowder, modern]
    names: [PIAT, Panzerfaust, Panzerschreck, M9 Bazooka, RPG, RPG-7, rocket launcher, anti-tank rifle, Boys rifle,
      PTRD, PTRS]
  light-mortar:
    tags: [shooter, artillery, gunpowder, modern]
    names: [mortar, 2 inch mortar, 45mm mortar, 50mm mortar, 5cm mortar, 60mm mortar, knee mortar]
  heavy-mortar:
    tags: [shooter, artillery, gunpowder, modern]
    names: [medium mortar, 3 inch mortar, 4.2 inch mortar, 8cm mortar, 81mm mortar, 82mm mortar, 120mm mortar]
  gun:
    tags: [shooter, anti-tank, gunpowder, modern]
    names: [big gun, anti-tank gun, AT gun, field gun, PaK 36, PaK 38, PaK 40, PaK 43, Flak 88, 88mm gun, 2 pdr, 6 pdr,
      17 pdr, 25 pdr, ZiS-2, ZiS-3, 37mm gun, 45mm gun, 57mm gun, 75mm gun, 76mm gun]
  light-tank-gun: {tags: [shooter, anti-tank, gunpowder, modern], names: [autocannon]}
  medium-tank-gun: {tags: [shooter, anti-tank, gunpowder, modern], names: [tank gun]}
  heavy-tank-gun: {tags: [shooter, anti-tank, gunpowder, modern]}
  light-artillery: {tags: [shooter, artillery, gunpowder], names: [pack howitzer, infantry gun, mountain gun]}
  medium-artillery: {tags: [shooter, artillery, gunpowder], names: [artillery, howitzer, 105mm howitzer]}
  heavy-artillery: {tags: [shooter, artillery, gunpowder], names: [150mm howitzer, 155mm howitzer, Long Tom]}
  cannon: {tags: [shooter, artillery, gunpowder], names: [culverin, falconet]}
  catapult: {tags: [shooter, artillery], names: [ballista, onager, scorpion, trebuchet]}
  bow:
    tags: [shooter, bow]
    names: [longbow, shortbow, crossbow, composite bow, sling, archer]
  spear:
    tags: [blade]
    names: [javelin, pilum, pila, throwing axe, francisca, assegai, dart]
  sword:
    tags: [blade]
    names: [gladius, spatha, sabre, saber, bayonet, cutlass, katana, scimitar, claymore, rapier, machete, kukri, axe,
      battleaxe, Dane axe, mace, lance, pike, halberd]
  knife:
    tags: [blade]
    names: [dagger, dirk, seax, fighting knife, club, entrenching tool]

vehicles:  # `gun` is the kind of its main gun
  light-tank:
    gun: light-tank-gun
    tags: [tank, armour, motor, gunpowder, modern]
    names: [Stuart, M3 Stuart, M5 Stuart, Honey, Chaffee, Tetrarch, Crusader, Panzer II, Panzer 2, Panzer 38(t), T-26, T-60,
      T-70, Panzer I, Panzer 1, BT-7, Ha-Go, Renault FT, 7TP]
  medium-tank:
    gun: medium-tank-gun
    tags: [tank, armour, motor, gunpowder, modern]
    names: [tank, Sherman, M4 Sherman, Firefly, Sherman Firefly, Grant, Cromwell, Comet, Valentine, Matilda, Panzer III,
      Panzer 3, Panzer IV, Panzer 4, StuG, StuG III, Hetzer, Marder, T-34, T-34/76, T-34/85, SU-76, SU-85, M10, Hellcat,
      Chi-Ha, Somua]
  heavy-tank:
    gun: heavy-tank-gun
    tags: [tank, armour, motor, gunpowder, modern]
    names: [Tiger, Tiger I, Tiger II, King Tiger, Panther, Jagdpanther, Churchill, Pershing, KV-1, KV-2, IS-2, ISU-152,
      Panzer V, Panzer 5, Panzer VI, Panzer 6, Char B1]
  armoured-car:
    gun: light-tank-gun
    tags: [armour, motor, gunpowder, modern]
    names: [Greyhound, M8 Greyhound, Daimler, Humber, Staghound, Puma, SdKfz 222, BA-10]
  half-track:
    label: half-track
    tags: [motor, gunpowder, modern]
    names: [M3 half-track, Hanomag, SdKfz 251, SdKfz 250, carrier, Bren Carrier, Bren Gun Carrier, Universal Carrier, APC]
  truck:
    tags: [motor, gunpowder, modern]
    names: [lorry, jeep, car, staff car, Kübelwagen, Opel Blitz, Bedford, GMC, ZiS-5, motorcycle, ambulance]
  wagon:
    names: [cart, ox cart, horse-drawn wagon, limber]
  boat:
    tags: [boat]
    names: [assault boat, landing craft, Higgins boat, LCA, LCVP, dinghy, raft, canoe, barge, longship]
