dated:
  perfect: "Du tømte brettet på **%s**. Det er par, og bedre går ikke an. 🎉"
  cleared: "Du tømte brettet på **%s**. Par er **%d**."
  possible: "Etter %s er par (**%d**) fortsatt mulig."
  gone: "Etter %s er par ikke lenger mulig: Beste mulige resultat er **%d**. Par er **%d**."
undated:
  perfect: "Du tømte brettet på **%s**. Bedre går ikke an. 🎉"
  cleared: "Du tømte brettet på **%s**. Beste mulige resultat er **%d**."
  possible: "Etter %s kan du fortsatt klare **%d**, som er beste mulige resultat."
  gone: "Etter %s er beste mulige resultat **%d**. Fra starten var det **%d**."
drill: "Prøv en øvelse på fem trekk: <%s>"
mistake:
  lost: "**Trekk %d kostet %d ekstra.**"
  way: "**I stedet for trekk %d:** %s"
  show: "Vis meg"
  others: "Andre trekk som kostet ekstra: %s"
  place: "Feil %d av %d, med den dyreste først."
  next: "Neste feil"
verdict:
  possible: "Par (%d) er fortsatt mulig hvis du har brukt %s."
  gone: "Par er ikke lenger mulig: Beste mulige resultat er %d."
  par: "Par er %d. Det tar minst %s å komme hit."
  more: "Det går ikke an å komme hit på færre. Har du brukt flere, kommer de i tillegg."
  also: "Stillingen passer også med brettet for %s. Oppgi `dato` for å vurdere den mot en annen dag."
