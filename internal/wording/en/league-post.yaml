my_score: "My score"
heading: "**Results for %s** (%s)"
par: "par %d"
best_found: "best found: %d"
at_par: "🎯 **%d** (par): %s"
over_par: "**%d** (+%d): %s"
players: {one: "%d player", many: "%d players"}
more: "and %d more"
earlier: "Earlier dates are in the table: /former-league table"
helped: "💡 with help from the bot"
streak: {one: "🔥 The group's streak: %d day", many: "🔥 The group's streak: %d days"}
