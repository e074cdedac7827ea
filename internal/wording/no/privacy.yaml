title: "Personvern"
sections:
  - heading: "Dette lagrer boten"
    paragraphs:
      - "For hvert resultat i en liga: din bruker-ID i Discord, serverens ID, datoen, antall trekk, om du fikk hjelp, om en administrator la det inn eller importerte det, og tidspunktet og ID-en til kommandoen eller meldingen. Den lagrer også hvilke ligaer du er med i, og kanalen der du ba om påminnelse."
      - "For hver liga du er med i: navnet ditt slik serveren viser det, hentet fra den siste kommandoen eller meldingen din, og om du har forlatt serveren. Det spør boten Discord om hver dag. Navnet til dem som ikke er med i ligaen, lagres ikke."
      - "For en gjest, som ikke har Discord-konto og kommer fra regnearket til en administrator: navnet i filen, en tilfeldig ID og resultatene. En gjest som vil ha dette slettet, ber en av administratorene på serveren om det."
      - "I tre dager: når boten første gang viste deg et trekk på et aktuelt brett, og ID-ene til kommandoene og meldingene som ligaen har behandlet."
      - "For det daglige innlegget: ID-ene til servere, kanaler, roller og botens egne meldinger, innstillingene for hver kanal og reglene for hver liga."
      - "Profilbilder og meldingstekst lagres ikke. Brett og skjermbilder brukes til svaret og blir ikke tatt vare på. Hvis innlimte resultater er slått på, mottar boten meldingene i kanalene den kan se, og beholder bare tallet fra NRKs delingstekst og navnet til spilleren."
  - heading: "Hvem som ser det"
    paragraphs:
      - "Medlemmene på en server ser navnene og resultatene på den serveren, og administratorene kan eksportere dem. Den som drifter boten, kan lese alt som er lagret. Ingenting sendes til NRK eller andre, bortsett fra botens meldinger i Discord."
  - heading: "Hvor lenge det lagres"
    paragraphs:
      - "Navnet og resultatene dine blir stående til du eller en administrator på serveren fjerner dem. Forlater du serveren, skjules de fra tabellene, men tas vare på i tilfelle du kommer tilbake. Dataene til en server slettes 30 dager etter at boten er fjernet. På en server som bare har botens kommandoer, slettes de 30 dager etter siste kommando."
      - "Boten tar automatiske sikkerhetskopier og beholder dem i 7 dager, hvis ikke den som drifter boten, har valgt noe annet."
  - heading: "Slett dataene dine"
    paragraphs:
      - "Skriv /former-liga glem i Discord. Da slettes navnet ditt og alle de andre dataene dine på alle servere, også fra de automatiske sikkerhetskopiene. Er du ikke lenger på en server med boten, kan du spørre den som drifter den."
      - "Etterpå beholder boten bare tidspunktet og en sjekksum av bruker-ID-en din, så lenge databasen finnes, slik at den aldri mer leser det du skrev før. Sjekksummen røper ikke ID-en, men den som har begge, kan se at de hører sammen."
      - "Kopier som er tatt for hånd, må den som drifter boten, slette selv, og en eksport må administratoren slette. Boten fjerner navnet ditt fra de nyeste resultatene og tabellene sine, unntatt i kunngjøringskanaler og i arkiverte eller låste tråder. De andre meldingene fra boten blir stående i Discord til en moderator sletter dem."
  - heading: "Disse sidene"
    paragraphs:
      - "Sidene bruker ikke informasjonskapsler og lagrer ingenting om deg. Nettleseren tar vare på historikken din med resultater, øvelser, feil og språk. Den sendes aldri noe sted, og du kan slette den under Framgangen din. Nettleseren husker også et brett du skriver inn, og bryterne til treneren, til du lukker fanen. Når treneren kjører på enheten din, husker nettleseren også par den har regnet ut. Nettverksadressen din holdes bare i minnet, for å begrense antall forespørsler."
