heading: "**%s** (%s)"
no_scores: "Ingen resultater ennå."
empty_table: "Uka har ingen resultater."
earlier: "Tidligere dager er med i tabellen: %s"
streak: {one: "🔥 Gruppa har spilt %d dag på rad", many: "🔥 Gruppa har spilt %d dager på rad"}
won: {one: "🏆 %s vant, med %s.", many: "🏆 %s deler seieren, med %s."}
net_won: {one: "⚖️ %s vant på nettopoeng, med %d.", many: "⚖️ %s deler seieren på nettopoeng, med %d."}
period_won: "🏆 Vinner av %s: %s · netto: %s"
