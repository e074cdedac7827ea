command:
  description: "Velg hvordan denne kanalen får det daglige Former-innlegget"
  start: "Slå på det daglige innlegget her, eller endre det"
  show: "Vis innstillingene for kanalen, og når neste innlegg kommer"
  stop: "Slå av det daglige innlegget her"
  language: {name: språk, description: "Språket i innlegget"}
  time: {name: klokkeslett, description: "Når innlegget skal komme, i norsk tid, for eksempel 07:00"}
  days: {name: dager, description: "Hver dag, hverdager, helger eller en liste som man, ons, fre"}
  reveal: {name: løsning, description: "Hvordan innlegget viser løsningen"}
  role: {name: rolle, description: "En rolle som skal varsles. Velg @everyone hvis ingen skal varsles"}
  league: {name: liga, description: "Om spillerne kan registrere resultater og få en tabell"}
reveals:
  spoiler: "Skjult som spoiler"
  open: "Synlig for alle"
  buttons: "Bare via knappene"
  next_day: "I neste innlegg, med bare par i dag"
days:
  every: "hver dag"
  weekdays: "hverdager"
  weekends: "helger"
state:
  started: "✅ Det daglige innlegget er slått på i %s."
  changed: "✅ Det daglige innlegget i %s har nå disse innstillingene."
  shown: "Det daglige innlegget er på i %s."
  forum: "Hver dato får sin egen tråd."
  language: "**Språk:** %s"
  time: "**Tid:** kl. %s norsk tid, %s"
  reveal: "**Løsning:** %s"
  role: "**Varsler:** %s"
  nobody: "Ingen"
  league: "**Liga:** På"
  no_league: "**Liga:** Av"
  next: "**Neste innlegg:** %s"
  due: "Dagens innlegg er på vei."
  change: "Bruk `/former-setup start` igjen for å endre noe, og `/former-setup stop` for å slå det av."
  stopped: "Det daglige innlegget i %s er slått av, og innstillingene er slettet. Resultatene i ligaen blir stående."
trouble:
  lacking: "⚠️ Jeg mangler disse tillatelsene her: %s. Du kan gi dem under Rediger kanal > Tillatelser."
  silent: "⚠️ Jeg får ikke varsle %s. Gå til Serverinnstillinger > Roller, og la alle @nevne rollen."
  failed: "⚠️ En melding kom ikke fram %s. %s"
  access: "Jeg slapp ikke inn i kanalen."
  permissions: "Jeg manglet en tillatelse."
  other: "Discord tok ikke imot den."
  answered: "Discord svarte %d."
  retry: "Jeg prøver igjen av meg selv. Bruk `/former-setup start` hvis jeg skal prøve med en gang."
refusal:
  server: "Det daglige innlegget kan bare settes opp i en kanal på en server."
  manager: "Du må ha tillatelsen Administrer server for å bruke `/former-setup`."
  operators: "Denne kanalen er satt opp i botens konfigurasjonsfil, så bare den som driver boten, kan endre den."
  full: "En server kan ha det daglige innlegget i høyst %d kanaler. Bruk først `/former-setup stop` i en av disse: %s"
  none: "Denne kanalen får ikke noe daglig innlegg. Bruk `/former-setup start` for å slå det på."
  elsewhere: "Innlegget kommer i %s."
  lacking: "Ingenting er endret, for jeg mangler disse tillatelsene her: %s. Gi meg dem under Rediger kanal > Tillatelser, og prøv igjen."
  private: "Jeg får ikke skrevet i denne private tråden før jeg er medlem. Nevn meg her for å legge meg til, og prøv igjen."
  locked: "Tråden er låst, så jeg får ikke skrevet i den. Lås den opp først."
  tag: "Forumet godtar ikke tråder uten tagg. Slå av kravet om tagger under Rediger kanal."
  time: "%s er ikke et klokkeslett jeg forstår. Skriv det som `07:00` eller `19:30`, i norsk tid."
  days: "Jeg forstår ikke hvilke dager %s er. Skriv `hver dag`, `hverdager`, `helger`, `man-tor` eller `man, ons, fre`."
