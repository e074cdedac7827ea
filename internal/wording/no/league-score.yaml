at_par: "🎯 **%s** (%s) · %s"
over_par: "**%s** (+%d, %s) · %s"
place: "%d. plass av %d i dag"
place_then: "%d. plass av %d den dagen"
streak: {one: "🔥 Du har spilt %d dag på rad", many: "🔥 Du har spilt %d dager på rad"}
best_stands: "Du meldte inn %s, men det er dagens beste forsøk som teller. Trykk på **Rett** for å bytte det ut."
aside: "⏳ **%s** er satt på vent. Brettet jeg har regnet meg fram til, krever minst %d, men NRK har ikke bekreftet det. Resultatet teller hvis det er mulig på NRKs brett."
ruled_out: "❌ **%s** teller ikke: NRKs brett krever minst %d."
helped: "💡 Merket med hjelp, siden jeg hadde vist deg et trekk. Det koster ingen poeng."
withdrawn: "Resultatet ditt for %s er trukket tilbake."
told: "%s har spilt Former for %s:"
buttons: {correct: "Rett", withdraw: "Trekk tilbake", yesterday: "Det var gårsdagens", tell: "Del i kanalen"}
form: {correct: "Rett resultatet", label: "Hvor mange trekk brukte du?", example: "Et tall, eller teksten du deler fra NRK"}
