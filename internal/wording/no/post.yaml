earlier: "Løsningen for %s, på %s:"
replay: "Spill det brettet om igjen, med trener: <%s>"
saved: "Bilde: %s"
unsaved: "Bildet kunne ikke lagres: %v"
