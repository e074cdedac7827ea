title: "Mitt resultat: %s"
