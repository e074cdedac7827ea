commands:
  former:
    description: "Få den korteste løsningen på NRKs Former, et hint eller en gjennomgang av spillet ditt"
    help: "`/former` gir dagens par, planen, et hint eller en gjennomgang av spillet ditt."
    options:
      date: {name: dato, description: "I dag, i går eller en dato som 27.01.2025"}
      show:
        name: vis
        description: "Hvor mye du vil få vite"
        choices: {count: "Bare antall trekk", plan: "Planen: brikker som må samles", hint: "Et hint", solution: "Hele løsningen"}
      public: {name: offentlig, description: "Svar i kanalen, skjult som spoiler"}
      screenshot: {name: skjermbilde, description: "Et bilde av brettet ditt, når som helst i spillet. Da ser du om par fortsatt er mulig"}
      board: {name: brett, description: "Ni rader ovenfra, med O, P, G og B, og . for en tom rute"}
      moves: {name: trekk, description: "Trekkene du vil ha vurdert, for eksempel B2 G5 F4"}
      score:
        name: resultat
        description: "Meld inn hvor mange trekk du brukte, til ligaen på denne serveren"
        help: "`/former resultat` melder inn antall trekk til ligaen."
  former-league:
    name: former-liga
    description: "Former-ligaen på denne serveren"
    options:
      table:
        name: tabell
        description: "Stillingen i ligaen"
        help: "`/former-liga tabell` viser stillingen."
        options:
          period:
            name: periode
            description: "Hva tabellen skal dekke, hvis ikke denne uka"
            choices: {week: "Denne uka", month: "Denne måneden", year: "I år", all: "Sammenlagt"}
          public: {name: offentlig, description: "Vis den til hele kanalen"}
          date: {name: dato, description: "En dato i perioden, hvis du vil se en tidligere tabell"}
          by: {name: etter, description: "Hva det rangeres etter, hvis ikke poeng", choices: {points: "Poeng", net: "Nettopoeng", handicap: "Handikap"}}
      me:
        name: meg
        description: "Dine egne tall med diagram. Her kan du også rette eller trekke tilbake et resultat"
        options:
          player: {name: spiller, description: "En rival du vil sammenligne deg med"}
      remind: {name: påminnelse, description: "Slå av eller på en påminnelse de dagene du ikke har spilt"}
      forget: {name: glem, description: "Slett alt boten har lagret om deg"}
      remove:
        name: fjern
        description: "Fjern et resultat eller en spiller (krever Administrer server)"
        options:
          player: {name: spiller, description: "Hvem det gjelder"}
          guest: {name: gjest, description: "En gjest, i stedet for en spiller"}
          date: {name: dato, description: "Bare resultatet fra denne datoen"}
      merge:
        name: slå-sammen
        description: "Flytt resultater fra en gjest eller spiller til et medlem (krever Administrer server)"
        options:
          from: {name: fra, description: "Gjesten eller den gamle kontoen"}
          into: {name: til, description: "Medlemmet som får resultatene"}
      rules:
        name: regler
        description: "Se reglene i ligaen, eller endre dem (krever Administrer server)"
        options:
          days: {name: dager, description: "Dagene som gir poeng, for eksempel hverdager"}
          best: {name: beste, description: "Tell bare hver spillers 1 til 7 beste dager i uka"}
          helped: {name: hjelp, description: "Om et resultat med hjelp gir poeng"}
          reminder: {name: påminnelse, description: "Når påminnelsen kommer, i norsk tid, for eksempel 20:00"}
      set:
        name: sett
        description: "Legg inn eller erstatt resultatet til en spiller (krever Administrer server)"
        options:
          player: {name: spiller, description: "Hvem det gjelder"}
          score: {name: resultat, description: "Antall trekk"}
          date: {name: dato, description: "En dato fram til og med i dag, hvis ikke i dag"}
      export:
        name: eksporter
        description: "Resultatene dine som regneark, eller hele serverens hvis du har Administrer server"
        options:
          format: {description: "Filtypen, hvis ikke en arbeidsbok", choices: {xlsx: "Arbeidsbok (.xlsx)", csv: "CSV"}}
      import:
        name: importer
        description: "Legg til gamle resultater fra et regneark eller denne kanalen (krever Administrer server)"
        options:
          file: {name: fil, description: "En arbeidsbok (.xlsx) eller CSV. Uten fil leser jeg resultatene som er limt inn i kanalen"}
  Record Former score: {name: "Registrer Former-resultat"}
  # This command and its subcommands have the same names in every language, so that a reply can tell anyone what to type.
  former-setup:
    description: "Velg hvordan denne kanalen får det daglige Former-innlegget"
    options:
      start:
        description: "Slå på det daglige innlegget her, eller endre det"
        help: "Med `/former-setup start` kan en administrator slå på det daglige innlegget."
        options:
          language: {name: språk, description: "Språket i innlegget"}
          time: {name: klokkeslett, description: "Når innlegget skal komme, i norsk tid, for eksempel 07:00"}
          days: {name: dager, description: "Hver dag, hverdager, helger eller en liste som man, ons, fre"}
          reveal:
            name: løsning
            description: "Hvordan innlegget viser løsningen"
            choices: {spoiler: "Skjult som spoiler", open: "Synlig for alle", buttons: "Bare via knappene", next_day: "I neste innlegg, med bare par i dag"}
          role: {name: rolle, description: "En rolle som skal varsles. Velg @everyone hvis ingen skal varsles"}
          league: {name: liga, description: "Om spillerne kan registrere resultater og få en tabell"}
      show: {description: "Vis innstillingene for kanalen, og når neste innlegg kommer"}
      stop: {description: "Slå av det daglige innlegget her"}
  former-help: {name: former-hjelp, description: "Hva boten kan, og hva den lagrer om deg"}
