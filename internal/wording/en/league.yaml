my_score: "My score"
table: "Table"
par: "par %d"
best_found: "best found: %d"
more: "and %d more"
helped: "with help from the bot"
points: {one: "%d point", many: "%d points"}
row_points: {one: "**%d** point", many: "**%d** points"}
net: "%d net"
row_net: "**%d** net"
days: {one: "%d day", many: "%d days"}
decimal: "."
