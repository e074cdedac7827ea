title: "**Tallene dine i ligaen på denne serveren**"
empty: "Du har ingen resultater ennå."
handicap: "⛳ Handikap: **%s**"
no_handicap: "⛳ Handikap: krever tre resultater"
played: "📅 Dager spilt: **%d**"
at_par: "🎯 Dager på par: **%d**"
mean: "📏 Trekk over par i snitt: **%s**"
streak: "🔥 Dager på rad: **%d** (rekord: **%d**)"
helped: "💡 Dager med hjelp: **%d**"
by_manager: "✍️ Lagt inn av en administrator: %s"
caption: "Trekk over par for hver spilte dag, fra og med %s"
alt: "Et søylediagram over antall trekk over par, eldste dag først: %s."
correct_yesterday: "Rett gårsdagens"
withdraw_yesterday: "Trekk tilbake gårsdagens"
reminder: "Påminnelse av/på"
pick: "Sammenlign med en rival"
won:
  points: "🏆 Vunnet: %s"
  net: "⚖️ Vunnet på nettopoeng: %s"
  weeks: {one: "**%d** uke", many: "**%d** uker"}
  months: {one: "**%d** måned", many: "**%d** måneder"}
  years: {one: "**%d** år", many: "**%d** år"}
rival:
  title: "**Tallene til** %s"
  empty: "%s har ingen resultater i ligaen på denne serveren."
  record: "⚔️ Du mot %s: **%d** vunnet, **%d** uavgjort, **%d** tapt"
  caption: "Trekk over par: 🟦 %s, 🟧 du"
  alt: "Dine: %s."
