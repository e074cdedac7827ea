permissions:
  view: "Vis kanal"
  send: "Send meldinger"
  threads: "Send meldinger i tråder"
  attach: "Legg ved filer"
  history: "Les meldingshistorikk"
threads:
  post: "Former · %s"
  table: "Former · tabellen for uke %d"
