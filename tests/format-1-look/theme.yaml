format: 1
based_on: ink-saver
description: Every key that a theme has
card: tarot
type: {body: 9, smallest: 8}
fonts:
  text: SourceSans3_400Regular.ttf
  bold: SourceSans3_700Bold.ttf
  italic: SourceSans3_400Regular_Italic.ttf
  title: SairaStencilOne_400Regular.ttf
  fallback: [FiraSansCondensed_700Bold.ttf]
colours: {paper: "#f0f8f0", ink: "#101010", soft: "#505050", rule: "#b0b0b0", alert: "#900000"}
accents: {reference: "#203060", event: "#803010", neutral: "#404040"}
headers: stamp
corners: 1
shading: true
one_colour: false
