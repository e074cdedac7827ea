reminder:
  "on": "⏰ Påminnelsen er slått på. Jeg pinger deg kl. %s norsk tid hvis du ikke har spilt den dagen."
  "off": "Påminnelsen er slått av."
  turn_on: "Slå den på"
  turn_off: "Slå den av"
  nowhere: "Den sendes i en kanal med det daglige innlegget, og det har ikke denne serveren ennå. En administrator kan ordne det med `/former-setup start`."
set:
  done: "✅ %s står nå med **%s** (%s) for %s."
  future: "Den datoen har ikke kommet ennå. Du kan sette et resultat for datoer fram til og med i dag, norsk tid."
forget:
  ask: "Vil du slette alt jeg har lagret om deg? Det gjelder navn, resultater, hjelpemerker og påminnelser på **alle** servere, og du kan ikke angre."
  button: "Ja, slett alt"
  done: "Alt jeg hadde lagret om deg, er slettet."
  in_backup: "Navnet og resultatene dine er slettet, men jeg fikk ikke fjernet dem fra alle sikkerhetskopiene. Be den som driver boten om å ordne det."
remove:
  ask: "Vil du fjerne %s fra ligaen på denne serveren, med alle resultatene? Du kan ikke angre. Oppgi `dato` hvis du bare vil fjerne ett resultat."
  button: "Ja, fjern spilleren"
  player: "%s er fjernet fra ligaen på denne serveren."
  score: "Resultatet til %s for %s er fjernet."
  whom: "Oppgi enten `spiller` eller `gjest`."
merge:
  ask: "Vil du flytte alle resultatene fra %s til %s? Spilleren du flytter fra, fjernes fra ligaen, og du kan ikke angre."
  button: "Ja, slå sammen"
  done: "Resultatene til %s tilhører nå %s."
