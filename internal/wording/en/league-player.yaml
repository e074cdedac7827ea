reminder:
  "on": "⏰ Your reminder is on. I will ping you at %s in Norway if you have not played that day."
  "off": "Your reminder is off."
  turn_on: "Turn it on"
  turn_off: "Turn it off"
  nowhere: "It needs a channel with the daily post, and this server has none yet. A manager can add one with `/former-setup start`."
set:
  done: "✅ %s now has **%s** (%s) for %s."
  future: "That date has not come yet. A score can be set for any date up to today, in Norway."
forget:
  ask: "Delete all that I have stored about you? That is your name, scores, help marks and reminders, in **every** server. It cannot be undone."
  button: "Yes, delete everything"
  done: "All that I had stored about you is deleted."
  in_backup: "Your name and scores are deleted, but I could not clean every backup. Ask whoever runs the bot to mend that."
remove:
  ask: "Remove %s from this server's league, with all their scores? It cannot be undone. To remove one score, give its `date` instead."
  button: "Yes, remove the player"
  player: "%s is removed from this server's league."
  score: "The score of %s for %s is removed."
  whom: "Give either `player` or `guest`."
merge:
  ask: "Give all the scores of %s to %s? The player who gives them is removed from the league. It cannot be undone."
  button: "Yes, merge"
  done: "The scores of %s now belong to %s."
