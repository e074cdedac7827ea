title: "**Liga · %s**"
week: "uke %d"
of_year: "uke %d i %d"
all_time: "sammenlagt"
nobody: "Ingen har noe resultat i denne perioden ennå. Trykk på **Mitt resultat**, eller se %s."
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
net:
  title: "**Nettopoeng · %s**"
  legend: "Poeng med et tillegg som bygger på de 14 siste resultatene dine."
periods: {week: "Uke", month: "Måned", year: "År", all: "Sammenlagt"}
rankings: {points: "Poeng", net: "Nettopoeng", handicap: "Handikap"}
me: "Meg"
