title: "**League · %s**"
week: "week %d"
of_year: "week %d of %d"
all_time: "all time"
nobody: "Nobody has a score in this period yet. Press **My score**, or see %s."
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
net:
  title: "**Net points · %s**"
  legend: "Points plus an allowance based on your last 14 scores."
periods: {week: "Week", month: "Month", year: "Year", all: "All time"}
rankings: {points: "Points", net: "Net points", handicap: "Handicap"}
me: "Me"
