link: "What I store: <%s>"
stored: "I store Discord ids, scores, help marks and reminders, and no names or message text. A server's data is deleted 30 days after I leave it."
forget: "`/former-league forget` deletes your data, also from my automatic backups."
