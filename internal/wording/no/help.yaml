link: "Dette lagrer jeg: <%s>"
stored: "Jeg lagrer Discord-ID-er, resultater, hjelpemerker og påminnelser, men ikke navn eller meldingstekst. Dataene til en server slettes 30 dager etter at jeg er fjernet derfra."
forget: "`/former-liga glem` sletter dataene dine, også fra de automatiske sikkerhetskopiene mine."
