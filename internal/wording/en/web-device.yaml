# These replace phrases of web.yaml on the static site, where the pages are made on the player's device.
site:
  disclaimer: "Not NRK's site. The boards come from a formula for each date."
  offline: "The coach stopped, and is starting again…"
form:
  privacy: "From the start of a game or the middle. The picture never leaves your device."
