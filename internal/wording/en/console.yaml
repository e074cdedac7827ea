saved: "Picture: %s"
unsaved: "The picture could not be saved: %v"
