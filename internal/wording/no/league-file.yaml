line: "Linje %d: %s"
tab: "%s, linje %d: %s"
faults:
  too large: "Filen er for stor. Grensene er %d MiB, %d resultater og %d navn."
  workbook too large: "Arbeidsboken er for stor. Utpakket er grensene %d MiB i %d ark, %d celler medregnet de tomme, og %d MiB med ulike tekster."
  row too long: "Filen har en rad som er for lang. Grensen er %d KiB tekst."
  cell too long: "Filen har en celle som er for lang. Grensen er %d byte."
  not a spreadsheet: "Filen er skadet, eller er ikke et regneark jeg kan lese. Lagre den som .xlsx uten passord, eller som CSV."
  no headings: "Filen har ingen overskrifter jeg kjenner. Den må ha én hver av `dato`, `navn` og `trekk`, eller datoene og spillerne langs hver sin kant."
  no scores: "Filen har ingen resultater."
  bad quotes: "et anførselstegn mangler eller står feil."
  lacks columns: "linjen har ikke de samme kolonnene som overskriften."
  no heading: "%s står i en kolonne eller rad uten navn."
  new headings: "linjen ser ut som andre overskrifter enn de første. Legg det som følger, i et eget ark eller en egen fil."
  empty cell: "dato, spiller eller trekk mangler."
  bad date: "%s er ikke en entydig dato. Skriv den som 01.03.2025 eller 2025-03-01."
  either order: "%s kan bety to datoer, og de andre datoene avgjør ikke hvilken. Skriv den som 01.03.2025 eller 2025-03-01."
  bad moves: "%s er ikke et antall trekk fra 1 til %d."
  bad helped: "%s er verken ja eller nei."
  unknown name: "ingen spiller heter %s. Bruk navnet i ligaen eller `<@id>`, eller legg til --guests."
  ambiguous name: "flere spillere heter %s. Bruk `<@id>`."
  garbled name: "ingen spiller heter %s, og bokstavene ser feil ut. Send selve arbeidsboken (.xlsx), eller lagre filen som CSV UTF-8."
  name twice: "%s kan bety flere spillere eller kolonner. Gi hver av dem sitt eget navn."
  rounded id: "%s er en ID som et regneark har rundet av. Skriv den som `<@id>`."
  future date: "%s er fram i tid."
  early date: "%s er før 2024-11-23, den første datoen med kjent brett."
  below par: "%s har %d trekk %s, men brettet krever minst %d."
twice:
  lines: "%s er også datoen på linje %d."
  across: "%s er overskrift i to kolonner."
left_out:
  cells: {one: "Utelot %d celle uten resultat: %s", many: "Utelot %d celler uten resultat: %s"}
  columns: {one: "Utelot kolonnen %s", many: "Utelot kolonnene %s"}
  rows: {one: "Utelot raden %s", many: "Utelot radene %s"}
  tabs: {one: "Utelot arket %s", many: "Utelot arkene %s"}
