# The style sheets refer to these by name. Spacing is in logical pixels.
spacing: {tiny: 4, small: 8, medium: 12, large: 16}

light:
  window: "#f4f5f8"
  surface: "#ffffff"
  text: "#1c1f27"
  muted: "#646b7a"
  line: "#d9dce4"
  accent: "#3a55cf"
  solid: "#3a55cf"
  selection: "#e4e9fc"
  danger: "#bd2f2a"
  positive: "#157a4a"

dark:
  window: "#1a1c22"
  surface: "#23262e"
  text: "#e8eaf0"
  muted: "#9ba2b2"
  line: "#393d49"
  accent: "#93a7ff"
  solid: "#4d66dc"
  selection: "#313a5e"
  danger: "#ff8d85"
  positive: "#6fd6a0"
