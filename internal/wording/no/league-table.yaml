title: "**Liga · %s**"
week: "uke %d"
of_year: "uke %d i %d"
all_time: "sammenlagt"
winner: "🏆 %s vant, med %s."
winners: "🏆 %s deler seieren, med %s."
improved: "📈 Størst framgang i handikap: %s"
more: "og %d til"
points: {one: "%d poeng", many: "%d poeng"}
row_points: {one: "**%d** poeng", many: "**%d** poeng"}
days: {one: "%d dag", many: "%d dager"}
nobody: "Ingen har noe resultat i denne perioden ennå. Trykk på **Mitt resultat**, eller skriv /former resultat."
nobody_then: "Ingen har noe resultat i denne perioden."
not_you: "%s har ikke noe resultat i denne perioden."
handicap:
  title: "**Handikap · %s**"
  legend: "Trekk over par i snitt for de siste 14 resultatene. Lavest er best."
  nobody: "Ingen som spilte i denne perioden, har handikap. Det krever tre resultater."
  missing: "%s trenger tre resultater, og minst ett i denne perioden."
page: "Side %d av %d"
previous: "Forrige"
next: "Neste"
