export:
  own: {one: "Du har %d resultat på denne serveren.", many: "Du har %d resultater på denne serveren."}
  server: {one: "Serveren har %d resultat.", many: "Serveren har %d resultater."}
  none: "Det finnes ingen resultater å eksportere."
  zipped: "Filen er CSV pakket som zip, fordi den ellers er for stor for Discord."
  large: "Eksporten er over grensen på %.3g MiB for opplasting på denne serveren. Den som driver boten, kan eksportere den med `former league --export`."
progress:
  waiting: "⏳ Forbereder importen …"
  reading: "⏳ Leser kanalen, har kommet til %s …"
  solving: "⏳ Finner par: %d av %d datoer …"
  saving: "⏳ Lagrer: %d av %d resultater …"
scores: {one: "%d resultat", many: "%d resultater"}
players: {one: "%d spiller", many: "%d spillere"}
import:
  ask: "Vil du legge til **%s** for %s, fra %s til %s?"
  done: "La til **%s** for %s, fra %s til %s."
  better: {one: "%d slår et resultat ligaen har for samme dag.", many: "%d slår et resultat ligaen har for samme dag."}
  known: {one: "%d er utelatt, fordi ligaen har et resultat for samme dag.", many: "%d er utelatt, fordi ligaen har et resultat for samme dag."}
  repeated: {one: "%d er utelatt, fordi filen har et annet resultat for samme spiller og dag.", many: "%d er utelatt, fordi filen har et annet resultat for samme spiller og dag."}
  skipped: {one: "%d er utelatt fordi det er uklart eller umulig.", many: "%d er utelatt fordi de er uklare eller umulige."}
  button: "Ja, importer"
  nothing: "Det er ikke noe nytt å legge til."
  channel: "Jeg har lest resultatene som er limt inn i denne kanalen. Gamle resultater som senere ble trukket eller slettet, kan være med."
  undo: "Angre importen"
  undone: {one: "Importen er angret: %d resultat er fjernet.", many: "Importen er angret: %d resultater er fjernet."}
names:
  guest: "%s (gjest)"
  likely: "er det %s?"
  pick: "Velg et medlem for hvert navn nedenfor. Et navn uten medlem blir en gjest."
  who: "Hvem er %s?"
  picked: "✓ %s er %s"
  suggestions: "Bruk forslagene"
  page: "Flere navn (side %d av %d)"
  list: "Hvert navn i filen, hvem som får resultatene, og hvor mange de er"
refused:
  file: "**Ingenting ble importert.**"
  more: "… og %d til. Den vedlagte listen har %d."
  unfetched: "Jeg fikk ikke hentet filen fra Discord. Kjør kommandoen på nytt."
  expired: "Denne importen har gått ut på tid. Kjør kommandoen på nytt."
  unread: "Legg ved et regneark med `fil`. Jeg kan bare lese resultatene i kanalen hvis den som driver boten, slår på `discord.read_messages` og Message Content Intent."
  switch: "Discord skjuler teksten i meldingene for meg. Den som driver boten, må slå på **Message Content Intent** på Bot-siden i Discords utviklerportal."
  closed: "Jeg kan ikke lese denne kanalen. Jeg trenger tillatelsene Vis kanal og Les meldingshistorikk her."
  slow: "Dette tok lengre tid enn Discord tillater, og ingenting ble importert. Kjør kommandoen på nytt: Jeg husker par for datoene jeg rakk."
  stopped: "Importen stoppet underveis. Kjør kommandoen på nytt for å legge til resten. Ingenting legges til to ganger."
