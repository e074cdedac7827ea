title: "**Your figures in this server's league**"
empty: "You have no score yet."
handicap: "⛳ Handicap: **%s**"
no_handicap: "⛳ Handicap: it takes three scores"
played: "📅 Days played: **%d**"
at_par: "🎯 Days at par: **%d**"
mean: "📏 Mean distance from par: **%s**"
streak: "🔥 Streak: **%d** (best: **%d**)"
helped: "💡 Days with help: **%d**"
by_manager: "✍️ Entered by a manager: %s"
caption: "Moves over par on each day played, from %s"
alt: "A bar chart of moves over par, oldest first: %s."
correct_yesterday: "Correct yesterday's"
withdraw_yesterday: "Withdraw yesterday's"
reminder: "Reminder on/off"
pick: "Compare with a rival"
won:
  points: "🏆 Won: %s"
  net: "⚖️ Won on net points: %s"
  weeks: {one: "**%d** week", many: "**%d** weeks"}
  months: {one: "**%d** month", many: "**%d** months"}
  years: {one: "**%d** year", many: "**%d** years"}
rival:
  title: "**The figures of** %s"
  empty: "%s has no score in this server's league."
  record: "⚔️ Against %s you won **%d**, drew **%d**, lost **%d**"
  caption: "Moves over par: 🟦 %s, 🟧 you"
  alt: "Yours: %s."
