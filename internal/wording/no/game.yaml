weekdays: [søndag, mandag, tirsdag, onsdag, torsdag, fredag, lørdag]
date: "%s %d. %s %d"
tomorrow: "I morgen, %s"
today: "I dag, %s"
yesterday: "I går, %s"
move: "1 trekk"
moves: "%d trekk"
tile: "1 brikke"
tiles: "%d brikker"
colours: [tom, oransje, rosa, grønn, blå]
legend: "Kolonnene er A–G fra venstre, og radene 1–9 nedenfra."
