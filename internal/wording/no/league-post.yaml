heading: "**%s** (%s)"
no_scores: "Ingen resultater ennå."
empty_table: "Uka har ingen resultater."
earlier: "Tidligere dager er med i tabellen: /former-liga tabell"
streak: {one: "🔥 Gruppa har spilt %d dag på rad", many: "🔥 Gruppa har spilt %d dager på rad"}
winner: "🏆 %s vant, med %s."
winners: "🏆 %s deler seieren, med %s."
improved: "📈 Størst framgang i handikap: %s"
