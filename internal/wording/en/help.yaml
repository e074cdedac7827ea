link: "What I store: <%s>"
stored: "I store Discord ids, players' names, scores, help marks and reminders, and no message text. A server's data is deleted 30 days after I leave it."
forget: "`/former-league forget` deletes your data, also from my automatic backups."
