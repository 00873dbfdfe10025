description: "A period look: stencil and rubber stamp on buff paper"
fonts: {title: SairaStencilOne_400Regular.ttf}
colours: {paper: "#f4ead0", ink: "#262016", soft: "#584e3a", rule: "#b9a980", alert: "#8f1f16"}
accents: {reference: "#39402a", event: "#8f1f16", neutral: "#4a3f2c"}
headers: stamp
corners: 0
