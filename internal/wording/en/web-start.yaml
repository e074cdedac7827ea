# What the static site says until its first page can be shown.
name: "Former practice"
tagline: "Play past boards of NRK's daily puzzle, with a coach beside you."
rules: "Tap a group and it goes. Clear the board in as few moves as you can."
loading: "Fetching the coach, which runs on your own device…"
failed: "The coach did not arrive. Check your connection; the page keeps trying."
old: "This browser cannot run the coach, which needs WebAssembly and a browser from 2023 or later. On an iPhone, it needs iOS 16.4, with Lockdown Mode off for this site."
file: "These files must be opened through a web server, and not from the disk."
script: "The coach runs in your browser, and needs JavaScript turned on."
