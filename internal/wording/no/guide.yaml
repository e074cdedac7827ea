button:
  more: "Neste hint"
  totals: "Vurder alle trekk"
  back: "Tilbake"
  next: "Neste"
  confirm: "Ja, vis meg"
hint:
  column: "Trykk på en **%s** brikke i kolonne **%c**."
  lowest: "Trykk på den **nederste %s** brikken i kolonne **%c**."
  highest: "Trykk på den **øverste %s** brikken i kolonne **%c**."
  row: "Trykk på en **%s** brikke i rad **%d**."
  made: "Så langt: %s"
  move: "Trekk %d: trykk på %s."
  # The form that follows "den nederste".
  colours: [tomme, oransje, rosa, grønne, blå]
step: "Trekk %d av %d: trykk på %s."
cleared: "Da er brettet tomt."
outdated:
  solution: "Løsningen er endret siden den knappen ble laget. Knappene her følger den nye løsningen fra starten."
  board: "Den knappen gjaldt et brett som var regnet ut på forhånd, men NRKs brett ble et annet. Knappene her gjelder NRKs brett."
question: "I denne kanalen holdes dagens trekk skjult til neste innlegg. Vil du se dem nå? Bare du får se dem, og det regnes som hjelp i ligaen."
totals:
  game: "Hvert tall er beste mulige resultat hvis du trykker på den gruppen nå. De hvite gir **%d**."
  rest: "Hvert tall viser hvor få trekk du kan klare deg med herfra hvis du begynner med den gruppen. De hvite gir **%d**."
  best: "Best: %s"
