# These replace phrases of web.yaml on the static site, where the pages are made on the player's device.
site:
  disclaimer: "Not NRK's site. Boards come from a formula."
  offline: "The coach stopped, and is starting again…"
form:
  privacy: "From the start of a game or the middle. The picture never leaves your device."
