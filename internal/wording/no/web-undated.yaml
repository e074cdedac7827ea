game:
  par: "Færrest"
  rules: "Trykk på en gruppe for å fjerne den. Tøm brettet på færrest mulig trekk."
coach:
  ask:
    par: {name: "I rute?", key: m}
  "on": "Ingenting er tapt, med %s igjen."
  gone: "Du har tapt trekk. Nå kan du klare %d trekk i alt."
  brief: {"on": "Ingenting er tapt.", gone: "Du har tapt trekk."}
ending:
  par: "Kortest!"
  over: "%d for mange"
