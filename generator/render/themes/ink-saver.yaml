description: Black line work, with no fills
colours: {ink: "#000000", soft: "#4a4a4a", rule: "#a8a8a8", alert: "#000000"}
headers: outline
shading: false
one_colour: true
