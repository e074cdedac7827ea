command: {name: former-hjelp, description: "Hva boten kan, og hva den lagrer om deg"}
commands:
  - "`/former` gir dagens par, et hint eller en gjennomgang av spillet ditt."
  - "`/former resultat` melder inn antall trekk til ligaen."
  - "`/former-liga tabell` viser stillingen."
  - "Med `/former-setup start` kan en administrator slå på det daglige innlegget."
link: "Dette lagrer jeg: <%s>"
stored: "Jeg lagrer Discord-ID-er, resultater, hjelpemerker og påminnelser, men ikke navn eller meldingstekst. Dataene til en server slettes 30 dager etter at jeg er fjernet derfra."
forget: "`/former-liga glem` sletter dataene dine, også fra de automatiske sikkerhetskopiene mine."
