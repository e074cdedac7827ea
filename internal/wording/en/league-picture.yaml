title: "My score: %s"
