description: "Få den korteste løsningen på NRKs Former, et hint eller en gjennomgang av spillet ditt"
date: {name: dato, description: "I dag, i går eller en dato som 27.01.2025"}
show: {name: vis, description: "Hvor mye du vil få vite"}
details: {count: "Bare antall trekk", hint: "Et hint", solution: "Hele løsningen"}
public: {name: offentlig, description: "Svar i kanalen, skjult som spoiler"}
screenshot: {name: skjermbilde, description: "Et bilde av brettet ditt, når som helst i spillet. Da ser du om par fortsatt er mulig"}
board: {name: brett, description: "Ni rader ovenfra, med O, P, G og B, og . for en tom rute"}
moves: {name: trekk, description: "Trekkene du vil ha vurdert, for eksempel B2 G5 F4"}
