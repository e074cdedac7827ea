export:
  own: {one: "Your %d score in this server.", many: "Your %d scores in this server."}
  server: {one: "This server's %d score.", many: "This server's %d scores."}
  none: "There are no scores to export."
  zipped: "The file is zipped CSV, to fit Discord's limit."
  large: "The export is over this server's upload limit of %.3g MiB. Whoever runs the bot can export it with `former league --export`."
progress:
  waiting: "⏳ Preparing the import…"
  reading: "⏳ Reading the channel, back to %s…"
  solving: "⏳ Finding par: %d of %d dates…"
  saving: "⏳ Saving: %d of %d scores…"
scores: {one: "%d score", many: "%d scores"}
players: {one: "%d player", many: "%d players"}
import:
  ask: "Add **%s** for %s, from %s to %s?"
  done: "Added **%s** for %s, from %s to %s."
  better: {one: "%d beats a score that the league has for that day.", many: "%d beat a score that the league has for that day."}
  known: {one: "%d is left out, since the league has a score for that day.", many: "%d are left out, since the league has a score for that day."}
  repeated: {one: "%d is left out, since the file has another score of the same player for that day.", many: "%d are left out, since the file has another score of the same player for that day."}
  skipped: {one: "%d is left out as unclear or impossible.", many: "%d are left out as unclear or impossible."}
  button: "Yes, import"
  nothing: "There is nothing new to add."
  channel: "I read the results pasted in this channel. They may include old results that were withdrawn or deleted since."
  undo: "Undo the import"
  undone: {one: "The import is undone: %d score is removed.", many: "The import is undone: %d scores are removed."}
names:
  guest: "%s (guest)"
  likely: "is that %s?"
  pick: "Pick a member for each name below. A name with no member becomes a guest."
  who: "Who is %s?"
  picked: "✓ %s is %s"
  suggestions: "Use the suggestions"
  page: "More names (page %d of %d)"
  list: "Each name in the file, who gets its scores, and their number"
refused:
  file: "**Nothing was imported.**"
  more: "… and %d more. The attached list has %d."
  unfetched: "I could not fetch the file from Discord. Run the command again."
  expired: "This import has expired. Run the command again."
  unread: "Attach a spreadsheet as `file`. I can read this channel's results only if the bot's operator turns on `discord.read_messages` and Message Content Intent."
  switch: "Discord hides the messages' text from me. The bot's operator must turn on **Message Content Intent**, on the Bot page of Discord's developer portal."
  closed: "I cannot read this channel. I need View Channel and Read Message History here."
  slow: "This took longer than Discord allows, and nothing was imported. Run the command again: I keep each par that I have found."
  stopped: "The import stopped before its end. Run the command again to add the rest. Nothing is added twice."
