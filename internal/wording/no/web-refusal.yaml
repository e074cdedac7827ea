# These replace the phrases of refusal.yaml that speak as the bot, or use its markup.
solver:
  wait: "Det ble mange forespørsler på kort tid. Vent %d s og prøv igjen."
  busy: "Treneren er opptatt med andre. Prøv igjen om et minutt."
  unfinished: "Treneren rakk ikke å regne ut denne stillingen. Gjør noen trekk til, og spør igjen."
  restarting: "Siden starter på nytt. Prøv igjen om litt."
  fault: "Feilen ligger hos oss, ikke hos deg. Prøv igjen."
move:
  unknown: "Trekk %d i adressen, «%s», er ikke en rute. Rutene går fra A1 til G9."
  empty: "Trekk %d i adressen er %s, men da er den ruten allerede tom."
board:
  length: "Rad %d ovenfra har %d ruter, ikke 7. Skriv punktum for en tom rute."
  colour: "Rad %d ovenfra har «%s», som ikke er en farge. Bruk O, P, G og B, og punktum for en tom rute."
  fifth: "Rad %d ovenfra har «%s», som blir en femte farge. Spillet har bare fire."
  floating: "Rad %d ovenfra har en brikke som henger i lufta: Ruten under %s er tom."
  unfilled: "Kolonne %s er tom under rad %d ovenfra. Fyll ut resten av kolonnen, eller la %s være tom også."
  broken: "Lista over brikker er ufullstendig eller skadet. Kopier hele lista på nytt."
  zero: "Rad %d ovenfra har en 0, som kan være både en farge og en tom rute. Skriv punktum for tomme ruter."
  rows: "Et brett har 9 rader, ikke %d. Skriv en tom rad som sju punktum."
  cells: "Et brett har 63 ruter, ikke %d. Skriv hver rad på sin egen linje, så ser du hvilken som er feil."
  columns: "Det ser ut som 7 kolonner med 9 ruter, og de kan leses både ovenfra og nedenfra. Skriv 9 rader med 7 ruter, ovenfra."
  none: "Det er ikke noe brett i den teksten. Skriv 9 rader med 7 bokstaver: O, P, G eller B."
picture:
  large: "Bildet er for stort: Det er over 20 MiB eller har for mange piksler. Beskjær det så bare brettet er med."
  memory: "Bildet er for stort for denne serveren. Beskjær det så bare brettet er med."
  none: "Det er ikke noe Former-brett i bildet."
  columns: "Bildet viser ikke hvilke kolonner brikkene står i. Ta et nytt der hele bredden av spillet er med."
  download: "Ikke hele skjemaet kom fram. Send det på nytt."
  misread: "Bildet viser %[1]s. Ta et nytt, eller velg datoen i arkivet."
like:
  tile: "brettet for %s, bortsett fra 1 brikke, så det er nok lest feil"
  tiles: "brettet for %s, bortsett fra %d brikker, så det er nok lest feil"
  row: "brettet for %s, men én rad mangler. Den er nok skjult"
