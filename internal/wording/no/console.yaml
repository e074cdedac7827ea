saved: "Bilde: %s"
unsaved: "Bildet kunne ikke lagres: %v"
