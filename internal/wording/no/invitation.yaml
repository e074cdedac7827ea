setup: "Jeg får ikke skrevet her: Serveren har kommandoene mine, men jeg er ikke medlem. [Inviter meg](<%s>), og prøv igjen."
league: "Jeg er ikke medlem av denne serveren, så jeg får ikke skrevet innlegg her. En administrator kan [invitere meg](<%s>)."
