place:
  direct: "En liga hører til en server, så den virker ikke i private meldinger. Bruk dette på serveren til gjengen din."
  "off": "Ligaen er slått av på denne serveren."
moves:
  none: "Jeg fant ikke noe antall trekk der. Skriv et helt tall, for eksempel `14`."
  several: "Jeg fant flere tall der, og vet ikke hvilket som er resultatet ditt. Oppgi bare ett, som i `/former resultat:14`."
  unclear: "Jeg vet ikke hvilken dato det resultatet gjelder. Skriv bare tallet, som i `14` eller `14 i går`."
  other: "Det ser ut som et resultat fra et annet spill. Oppgi hvor mange trekk du brukte i Former, for eksempel `14`."
  few: "Et spill tar minst ett trekk."
  many: "Ingen spill tar mer enn %d trekk, for flere brikker er det ikke."
  tries: "Du har meldt inn %d spill for den datoen, og flere tar jeg ikke vare på. Du kan bytte dem ut med **Rett** under `/former-liga meg`."
  below: "%d er under par, så det går ikke an: Det er bevist at brettet for %s krever minst %d trekk."
date:
  closed: "Den datoen er stengt. Du kan bare melde inn og endre resultater for i dag og i går, norsk tid."
  future: "Den datoen har ikke kommet ennå. Du kan bare melde inn resultater for i dag og i går, norsk tid."
  yesterday: "Var det gårsdagens spill, kan du skrive `/former resultat:%d dato:i går`."
  other: "Skjemaet gjelder %s, men du skrev en annen dato, så ingenting er endret. For en annen dato kan du bruke `/former` med `resultat` og `dato`."
message:
  others: "Den meldingen er ikke din. Du kan bare registrere ditt eget resultat."
  forwarded: "Den meldingen er videresendt. Du kan bare registrere et resultat du har skrevet selv."
change:
  unsaved: "⚠️ Jeg fikk ikke lagret det, så ingenting er endret. Prøv igjen om litt, og si fra til den som driver boten hvis det fortsetter."
  missing: "Det resultatet finnes ikke. Det kan være endret eller fjernet."
  unknown: "Den spilleren er ikke med i ligaen på denne serveren."
  several: "Flere spillere har det navnet. Velg en fra listen som kommer opp mens du skriver."
  manager: "Bare de som har tillatelsen Administrer server, kan gjøre det."
  mixed: "`resultat` kan bare brukes alene eller sammen med `dato`. Det er ikke registrert, så send det på nytt uten de andre valgene."
invitation: "Jeg er ikke medlem av denne serveren, så jeg får ikke skrevet innlegg her. En administrator kan [invitere meg](<%s>)."
