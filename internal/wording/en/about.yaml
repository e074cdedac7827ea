command: {name: former-help, description: "What the bot does, and what it stores about you"}
commands:
  - "`/former` gives today's par, a hint, or a review of your game."
  - "`/former score` enters your moves in the league."
  - "`/former-league table` shows the standings."
  - "`/former-setup start` lets a manager turn on the daily post."
link: "What I store: <%s>"
stored: "I store Discord ids, scores, help marks and reminders, and no names or message text. A server's data is deleted 30 days after I leave it."
forget: "`/former-league forget` deletes your data, also from my automatic backups."
