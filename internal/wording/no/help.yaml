link: "Dette lagrer jeg: <%s>"
stored: "Jeg lagrer Discord-ID-er, spillernes navn, resultater, hjelpemerker og påminnelser, men ikke meldingstekst. Dataene til en server slettes 30 dager etter at jeg er fjernet derfra."
forget: "`/former-liga glem` sletter dataene dine, også fra de automatiske sikkerhetskopiene mine."
