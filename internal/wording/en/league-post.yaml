heading: "**%s** (%s)"
no_scores: "No scores yet."
empty_table: "The week has no scores."
earlier: "Earlier dates are in the table: /former-league table"
streak: {one: "🔥 The group's streak: %d day", many: "🔥 The group's streak: %d days"}
winner: "🏆 %s won, with %s."
winners: "🏆 %s share the win, with %s."
improved: "📈 Most improved handicap: %s"
