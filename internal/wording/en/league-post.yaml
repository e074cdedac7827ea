heading: "**%s** (%s)"
no_scores: "No scores yet."
empty_table: "The week has no scores."
earlier: "Earlier dates are in the table: %s"
streak: {one: "🔥 The group's streak: %d day", many: "🔥 The group's streak: %d days"}
won: {one: "🏆 %s won, with %s.", many: "🏆 %s share the win, with %s."}
net_won: {one: "⚖️ %s won on net points, with %d.", many: "⚖️ %s share the win on net points, with %d."}
period_won: "🏆 Winner of %s: %s · net: %s"
