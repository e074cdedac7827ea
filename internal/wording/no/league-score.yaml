at_par: "🎯 **%s** (%s) · %s"
over_par: "**%s** (+%d, %s) · %s"
place: "%d. plass av %d i dag"
place_then: "%d. plass av %d den dagen"
streak: {one: "🔥 Du har spilt %d dag på rad", many: "🔥 Du har spilt %d dager på rad"}
best_stands: "Du meldte inn %s, men det er dagens beste forsøk som teller. Trykk på **Rett** for å bytte det ut."
helped_try: "💡 Du fikk hjelp til forsøket på %s, så det ville ikke gitt poeng. Forsøket uten hjelp blir stående."
week:
  leads: "Uka: 1. plass"
  behind: "Uka: %d. plass, %s bak %s"
  passed: "⬆️ Du gikk forbi %s"
move:
  question: "Du har allerede **%s** for %s. Vil du flytte **%s** dit, fra %s?"
  "yes": "Ja, flytt"
  "no": "Nei, behold"
  undo: "Angre"
aside: "⏳ **%s** er satt på vent. Brettet jeg har regnet meg fram til, krever minst %d, men NRK har ikke bekreftet det. Resultatet teller hvis det er mulig på NRKs brett."
ruled_out: "❌ **%s** teller ikke: NRKs brett krever minst %d."
helped: "💡 Merket med hjelp, siden jeg hadde vist deg et trekk eller planen. Det koster ingen poeng."
withdrawn: "Resultatet ditt for %s er trukket tilbake."
told: "%s har spilt Former for %s:"
told_before: "Du har allerede delt dette resultatet i kanalen."
no_points:
  day: "Denne ukedagen gir ikke poeng etter reglene på denne serveren."
  helped: "💡 Jeg hadde vist deg et trekk eller planen, og resultater med hjelp gir ikke poeng på denne serveren."
  best:
    one: "Det gir ikke poeng, siden bare %d dag i uka teller på denne serveren: den beste."
    many: "Det gir ikke poeng, siden bare de %d beste dagene dine i uka teller på denne serveren."
game: {count: "Meld inn %s som mitt resultat", others: "Det spillet er ikke ditt. Du kan bare melde inn dine egne."}
buttons: {correct: "Rett", withdraw: "Trekk tilbake", yesterday: "Det var gårsdagens", today: "Det var dagens", for_today: "Mitt resultat for i dag", tell: "Del i kanalen", plan: "Plan", replay: "Plan og trener"}
form: {enter: "Mitt resultat: %s", correct: "Rett: %s", label: "Hvor mange trekk brukte du?", example: "Et tall, eller teksten du deler fra NRK"}
