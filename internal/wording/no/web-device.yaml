site:
  disclaimer: "Ikke NRKs side. Brettene følger en formel."
  offline: "Treneren stoppet, og starter på nytt …"
form:
  privacy: "Fra starten eller midt i et spill. Bildet forlater aldri enheten din."
