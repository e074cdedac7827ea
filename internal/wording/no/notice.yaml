correction: "⚠️ Brettet for %s er rettet. Står innlegget her to ganger, er det den redigerte utgaven som gjelder. Den andre viser feil brett."
table: "**Liga · sluttabell for uke %d i %d**"
reminder: "⏰ **Husk dagens Former, %s**"
threads:
  post: "Former · %s"
  table: "Former · tabellen for uke %d"
