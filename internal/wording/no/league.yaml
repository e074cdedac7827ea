my_score: "Mitt resultat"
table: "Tabell"
par: "par %d"
best_found: "beste funnet: %d"
more: "og %d til"
helped: "med hjelp fra boten"
points: {one: "%d poeng", many: "%d poeng"}
row_points: {one: "**%d** poeng", many: "**%d** poeng"}
net: "%d netto"
row_net: "**%d** netto"
days: {one: "%d dag", many: "%d dager"}
decimal: ","
