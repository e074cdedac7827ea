pictured: "Det siste bildet viser brettet slik jeg leste det."
check: "Sjekk at jeg har lest brettet ditt riktig."
form: {title: "Er par fortsatt mulig?", label: "Et skjermbilde av spillet ditt"}
reordered: "Jeg leste teksten %s, for da blir den brettet for %s."
orders: ["rad for rad, ovenfra", "rad for rad, nedenfra", "kolonne for kolonne, ovenfra", "kolonne for kolonne, nedenfra"]
cropped: "Bildet viser ikke hvilke kolonner dette er, så jeg plasserte dem slik de passer med brettet for %s."
recoloured: "Jeg byttet om på fargene, for da passer brikkene med brettet for %s."
after: "Det brettet er stillingen etter trekkene dine, så jeg gikk gjennom dem fra starten."
pairs:
  read: "Jeg leste tallparene som %s, telt fra %d %s. Skriv ruter som `B2`, så er det ingen tvil."
  columns: "(kolonne, rad)"
  rows: "(rad, kolonne)"
  labelled: "de er merket"
  top: "øverst til venstre"
  bottom: "nederst til venstre"
private: "Bare du ser dette, fordi dagens trekk holdes skjult i kanalen til neste innlegg."
slip: "⚠️ Det du skrev, er %s. Svaret gjelder brettet slik du skrev det. Var det en skrivefeil, kan du oppgi bare `dato:%s`."
refusal:
  two: "Oppgi enten `brett` eller `skjermbilde`, ikke begge."
  digits: "Tall sier ikke hvilken farge brikkene har, så jeg kan ikke knytte stillingen til en dato. Skriv den med O, P, G og B."
  unmarked: "⚠️ Jeg kan ikke vise trekk akkurat nå, for jeg fikk ikke lagret hjelpemerket ditt. Prøv igjen om litt."
  unreachable: "Den stillingen går det ikke an å komme til fra brettet for %s. Sjekk datoen, eller la den stå tom."
