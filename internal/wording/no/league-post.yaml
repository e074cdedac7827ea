my_score: "Mitt resultat"
heading: "**Resultater for %s** (%s)"
par: "par %d"
best_found: "beste funnet: %d"
at_par: "🎯 **%d** (par): %s"
over_par: "**%d** (+%d): %s"
players: {one: "%d spiller", many: "%d spillere"}
more: "og %d til"
earlier: "Tidligere dager er med i tabellen: /former-liga tabell"
helped: "💡 med hjelp fra boten"
streak: {one: "🔥 Gruppa har spilt %d dag på rad", many: "🔥 Gruppa har spilt %d dager på rad"}
