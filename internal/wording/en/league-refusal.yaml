place:
  direct: "A league belongs to a server, so it is not open in private messages. Use this in your group's server."
  "off": "The league is turned off in this server."
moves:
  none: "I found no number of moves there. Write a whole number, such as `14`."
  several: "I found more than one number there, and cannot tell which is your score. Give just the one, as in `/former score:14`."
  unclear: "I cannot tell which date that score is for. Write just the number, as in `14` or `14 yesterday`."
  other: "That looks like another game's result. Give the number of moves that you took in Former, such as `14`."
  few: "A game takes at least one move."
  many: "No game takes more than %d moves, since that is how many tiles there are."
  tries: "You have entered %d games for that date, which is the most that I keep. **Correct** in `/former-league me` replaces them."
  below: "%d is below par, so it is impossible: the board of %s is proven to take at least %d moves."
date:
  closed: "That date is closed. Scores can be entered and changed only for today and yesterday, in Norway."
  future: "That date has not come yet. Scores can be entered only for today and yesterday, in Norway."
  yesterday: "If it was yesterday's game, use `/former score:%d date:yesterday`."
  other: "That form is for %s, but you wrote another date, so nothing has changed. For another date, use `/former` with `score` and `date`."
message:
  others: "That message is not yours. You can record only your own score."
  forwarded: "That message is forwarded. You can record only a score that you wrote yourself."
change:
  unsaved: "⚠️ I could not save that, so nothing has changed. Please try again in a while, and tell whoever runs the bot if it goes on."
  missing: "There is no such score. It may have been changed or removed."
  unknown: "That player has nothing in this server's league."
  several: "More than one player has that name. Choose one from the list that appears as you type."
  manager: "Only someone with the Manage Server permission can do that."
  mixed: "`score` goes alone or with `date`. I have not recorded it, so send it again without the other options."
invitation: "I am not a member of this server, so I cannot post here. A manager can [invite me](<%s>)."
