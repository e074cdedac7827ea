title: "**League · %s**"
week: "week %d"
of_year: "week %d of %d"
all_time: "all time"
winner: "🏆 %s won, with %s."
winners: "🏆 %s share the win, with %s."
improved: "📈 Most improved handicap: %s"
more: "and %d more"
points: {one: "%d point", many: "%d points"}
row_points: {one: "**%d** point", many: "**%d** points"}
days: {one: "%d day", many: "%d days"}
nobody: "Nobody has a score in this period yet. Press **My score**, or type /former score."
nobody_then: "Nobody has a score in this period."
not_you: "%s has no score in this period."
handicap:
  title: "**Handicap · %s**"
  legend: "Mean moves over par in the last 14 scores. Lower is better."
  nobody: "Nobody who played in this period has a handicap. It takes three scores."
  missing: "%s needs three scores, and one in this period."
page: "Page %d of %d"
previous: "Previous"
next: "Next"
