score: {name: score, description: "Enter your number of moves in this server's league"}
record: "Record Former score"
league: {name: former-league, description: "This server's Former league"}
table: {name: table, description: "The standings"}
period: {name: period, description: "What the table covers, if not this week"}
periods: {week: "This week", month: "This month", all: "All time"}
public: {name: public, description: "Show it to the whole channel"}
me: {name: me, description: "Your own figures and chart, and your scores to correct or withdraw"}
remind: {name: remind, description: "Turn on or off a ping at 20:00 in Norway on days when you have not played"}
forget: {name: forget, description: "Delete all that the bot has stored about you"}
remove: {name: remove, description: "Remove a score or a player (needs Manage Server)"}
player: {name: player, description: "Whose score or scores"}
date: {name: date, description: "Only the score of this date"}
