days:
  every: "hver dag"
  weekdays: "hverdager"
  weekends: "helger"
refusal:
  time: "%s er ikke et klokkeslett jeg forstår. Skriv det som `07:00` eller `19:30`, i norsk tid."
  days: "Jeg forstår ikke hvilke dager %s er. Skriv `hver dag`, `hverdager`, `helger`, `man-tor` eller `man, ons, fre`."
