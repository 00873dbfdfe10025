description: Nothing under 12 pt, on a larger card
card: large
type: {body: 12, smallest: 12}
colours: {ink: "#000000", soft: "#333333", rule: "#9a9a94"}
corners: 4
