command:
  description: "Choose how this channel gets the daily Former post"
  start: "Turn the daily post on here, or change it"
  show: "Show this channel's settings, and when the next post comes"
  stop: "Turn the daily post off here"
  language: {name: language, description: "The language of the post"}
  time: {name: time, description: "When to post, in Norwegian time, such as 07:00"}
  days: {name: days, description: "Every day, weekdays, weekends, or a list such as mon, wed, fri"}
  reveal: {name: reveal, description: "How the post gives the solution"}
  role: {name: role, description: "A role to ping. Pick @everyone to ping nobody"}
  league: {name: league, description: "Whether players can record scores and get a table"}
reveals:
  spoiler: "Behind a spoiler"
  open: "In plain sight"
  buttons: "Only through the buttons"
  next_day: "In the next post, with only the par today"
days:
  every: "every day"
  weekdays: "weekdays"
  weekends: "weekends"
state:
  started: "✅ The daily post is on in %s."
  changed: "✅ The daily post in %s now has these settings."
  shown: "The daily post is on in %s."
  forum: "Each date gets a thread of its own."
  language: "**Language:** %s"
  time: "**Time:** %s Norwegian time, %s"
  reveal: "**Solution:** %s"
  role: "**Ping:** %s"
  nobody: "Nobody"
  league: "**League:** On"
  no_league: "**League:** Off"
  next: "**Next post:** %s"
  due: "Today's post is on its way."
  change: "Use `/former-setup start` again to change any of this, and `/former-setup stop` to end it."
  stopped: "The daily post in %s is off, and its settings are deleted. The league's scores are kept."
trouble:
  lacking: "⚠️ I lack these permissions here: %s. Allow them under Edit Channel > Permissions."
  silent: "⚠️ I may not ping %s. Turn on “Allow anyone to @mention this role” under Server Settings > Roles."
  failed: "⚠️ A message did not get through %s. %s"
  access: "I was not allowed into the channel."
  permissions: "I lacked a permission."
  other: "Discord did not take it."
  answered: "Discord answered %d."
  retry: "I will try again by myself. Use `/former-setup start` to have me try at once."
refusal:
  server: "The daily post can only be set up in a server's channel."
  manager: "You need the Manage Server permission to use `/former-setup`."
  operators: "This channel is set in the bot's configuration file, so only the person who runs the bot can change it."
  full: "A server can have the daily post in at most %d channels. Use `/former-setup stop` in one of these first: %s"
  none: "This channel gets no daily post. Use `/former-setup start` to turn it on."
  elsewhere: "The post goes to %s."
  lacking: "Nothing has changed, since I lack these permissions here: %s. Allow them under Edit Channel > Permissions, and try again."
  private: "I cannot post in this private thread until I am a member. Mention me here to add me, and try again."
  locked: "The thread is locked, so I cannot post in it. Unlock it first."
  tag: "The forum takes no thread without a tag. Turn off “Require people to select tags when posting” under Edit Channel."
  time: "%s is not a time that I understand. Write it as `07:00` or `19:30`, in Norwegian time."
  days: "I cannot read %s as days. Write `every day`, `weekdays`, `weekends`, `mon-thu` or `mon, wed, fri`."
