proven: "Alle korteste løsninger gjør det."
lesson:
  plan: "Planen regnes som hjelp hvis du prøver dette brettet igjen. Resultatet du har meldt inn, blir ikke merket."
  both: "Både planen og treneren regnes som hjelp hvis du prøver dette brettet igjen. Resultatet du har meldt inn, blir ikke merket."
  early: "I denne kanalen holdes dagens trekk skjult til neste innlegg, så bare du får se svaret."
  replay: "Spill brettet om igjen med trener: <%s>"
