title: High Roll
short_title: High Roll
summary: One die, and high is good.
move: 5in
weapons:
  rifle: {kills_on: 5}
  lmg: {kills_on: 3}
counts_as: {smg: rifle}
