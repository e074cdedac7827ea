score: {name: resultat, description: "Meld inn hvor mange trekk du brukte, til ligaen på denne serveren"}
record: "Registrer Former-resultat"
league: {name: former-liga, description: "Former-ligaen på denne serveren"}
table: {name: tabell, description: "Stillingen i ligaen"}
period: {name: periode, description: "Hva tabellen skal dekke, hvis ikke denne uka"}
periods: {week: "Denne uka", month: "Denne måneden", all: "Sammenlagt"}
public: {name: offentlig, description: "Vis den til hele kanalen"}
me: {name: meg, description: "Dine egne tall med diagram. Her kan du også rette eller trekke tilbake et resultat"}
remind: {name: påminnelse, description: "Slå av eller på en påminnelse kl. 20 de dagene du ikke har spilt"}
forget: {name: glem, description: "Slett alt boten har lagret om deg"}
remove: {name: fjern, description: "Fjern et resultat eller en spiller (krever Administrer server)"}
player: {name: spiller, description: "Hvem det gjelder"}
date: {name: dato, description: "Bare resultatet fra denne datoen"}
