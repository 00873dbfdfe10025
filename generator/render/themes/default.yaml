# A theme of your own needs only the lines that differ, and may start from another with based_on: NAME.
description: Colour on white, one colour for each side
card: poker  # unless --card says otherwise
type: {body: 8, smallest: 7}  # points. Type grows above these when a card has room
fonts:  # a .ttf beside the theme, or one of ours
  text: SourceSans3_400Regular.ttf
  bold: SourceSans3_700Bold.ttf
  italic: SourceSans3_400Regular_Italic.ttf
  title: FiraSansCondensed_700Bold.ttf
  fallback: []  # fonts for other scripts
colours:
  paper: "#ffffff"
  ink: "#1b1b1a"
  soft: "#595955"
  rule: "#c6c4ba"
  alert: "#94301a"
accents:
  reference: "#243f5e"
  event: "#94391f"
  neutral: "#434b57"
headers: solid  # solid, outline or stamp
corners: 3  # points
shading: true  # tints behind chances, on maps and on backs
one_colour: false  # true prints every accent in the ink colour
